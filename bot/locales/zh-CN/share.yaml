share.button: "分享"
share.by: "由*{{.Player}}*分享"
share.too_soon: "每分钟只能分享一次，请稍后再试。"
share.needs_channel: "这里没有可分享的频道。请在频道里打开这张卡片再分享。"
