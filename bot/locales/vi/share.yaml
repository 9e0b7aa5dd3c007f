share.button: "Chia sẻ"
share.by: "*{{.Player}}* chia sẻ"
share.too_soon: "Mỗi phút chỉ chia sẻ được một lần. Lát nữa thử lại nhé."
share.needs_channel: "Ở đây không có kênh để chia sẻ. Hãy mở thẻ này trong một kênh rồi chia sẻ ở đó."
