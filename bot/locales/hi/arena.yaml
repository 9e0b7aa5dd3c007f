arena.title: "अरीना"
arena.explained: "जब चाहें जुड़ें या छोड़ें।"
arena.length: "अवधि: {{.Length}}। सबसे ज़्यादा पॉइंट वाले की जीत।"
arena.ends: "⏳ {{.When}} खत्म। तब तक पूरे हुए मैच ही गिने जाएँगे।"
arena.rules: "जीत के 2 पॉइंट, ड्रॉ का 1, अगर दोनों ने चाल चली हो। 🔥 लगातार दो जीत के बाद दोगुने।"
arena.waiting: "विरोधी के इंतज़ार में: {{.Players}}"
arena.paused: "💤 ब्रेक पर: {{.Players}}"
arena.points:
  one: "{{.Count}} पॉइंट"
  other: "{{.Count}} पॉइंट"
arena.placing:
  one: "{{.Player}} अरीना में {{.Count}} पॉइंट के साथ नंबर {{.Place}} पर।"
  other: "{{.Player}} अरीना में {{.Count}} पॉइंट के साथ नंबर {{.Place}} पर।"
arena.come_back: "💤 {{.Player}} ब्रेक पर हैं। आगे खेलने के लिए अरीना पर “जुड़ें” दबाएँ।"
