share.button: "シェア"
share.by: "*{{.Player}}*がシェア"
share.too_soon: "シェアは1分に1回までです。少ししてからお試しください。"
share.needs_channel: "ここにはシェア先のチャンネルがありません。チャンネルでこのカードを開いてシェアしてください。"
