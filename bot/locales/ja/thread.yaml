thread.league_round: "リーグ第{{.Number}}節"
thread.refused: "{{.Host}}、スレッドを使えないため、試合はこのチャンネルで行います。管理者に次の権限の付与を頼んでください：*{{.Permissions}}*"
