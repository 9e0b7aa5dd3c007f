share.button: "공유"
share.by: "*{{.Player}}* 님이 공유"
share.too_soon: "공유는 1분에 한 번만 돼요. 잠시 뒤에 다시 해 주세요."
share.needs_channel: "여기에는 공유할 채널이 없어요. 채널에서 이 카드를 열고 공유하세요."
