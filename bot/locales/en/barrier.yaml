# Why a board cannot be posted. Permissions are named as in the platform's own settings.
barrier.view_channel: View Channel
barrier.send_messages: Send Messages
barrier.send_messages_in_threads: Send Messages in Threads
barrier.create_public_threads: Create Public Threads
barrier.attach_files: Attach Files
barrier.connect: Connect
barrier.posting_permissions: Posting permissions
barrier.any_permission: permission to post
barrier.permission: "I cannot post a board in that channel, so nothing was started. Ask an admin to give me: *{{.Permissions}}*."
barrier.invite: I am not in that channel, so nothing was started. Invite me there with `/invite @Handplay`, then try again.
barrier.access: "I cannot see that channel, so nothing was started. In a private thread, mention me once to let me in. Elsewhere, ask an admin to give me: *View Channel*."
barrier.dms_closed: Your DMs are closed to me, so nothing was started. Try again in a channel.
barrier.gone: That channel is archived, locked or gone, so nothing was started. Try another one.
barrier.rejected: "The platform refused the board, so nothing was started. Try again without a penalty, or tell an admin."
barrier.forced_private: "This server shows my answers to you alone, so nobody could see a board, and nothing was started. Ask an admin for Use External Apps, or play in a DM."
