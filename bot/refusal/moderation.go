package refusal

// NoMemberText refuses a member's penalty on a server that shows none.
const NoMemberText Code = "moderation.no_member_text"
