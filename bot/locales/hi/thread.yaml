thread.league_round: "लीग राउंड {{.Number}}"
thread.refused: "{{.Host}}, मुझे थ्रेड की अनुमति नहीं है, इसलिए मैच इसी चैनल में हैं। एडमिन से मुझे यह दिलवाएँ: *{{.Permissions}}*।"
