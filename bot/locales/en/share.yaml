# A button that posts the card in the channel, for all to see.
share.button: Share
share.by: Shared by *{{.Player}}*
share.too_soon: You can share once a minute. Try again shortly.
share.needs_channel: There is no channel here to share in. Open this card in a channel, then share it there.
