recap.title: "हफ़्ते का रीकैप"
recap.matches:
  one: "{{.Count}} लीडरबोर्ड मैच"
  other: "{{.Count}} लीडरबोर्ड मैच"
recap.climb: "सबसे बड़ी छलाँग: *{{.Player}}*, {{.Game}} में ताकत {{.Count}} बढ़ी"
recap.streak:
  one: "सबसे लंबी स्ट्रीक: *{{.Player}}*, {{.Game}} में लगातार {{.Count}} जीत"
  other: "सबसे लंबी स्ट्रीक: *{{.Player}}*, {{.Game}} में लगातार {{.Count}} जीत"
recap.upset: "{{.Game}} में उलटफेर: *{{.Player}}* ने *{{.Opponent}}* को हराया, जिनकी ताकत {{.Count}} ज़्यादा थी"
