share.button: "分享"
share.by: "由*{{.Player}}*分享"
share.too_soon: "每分鐘只能分享一次，請稍後再試。"
share.needs_channel: "這裡沒有可分享的頻道。請在頻道開啟這張卡片再分享。"
