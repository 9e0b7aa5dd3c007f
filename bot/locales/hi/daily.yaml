daily.button: "आज की पहेली"
daily.title: "रोज़ की पहेली {{.Number}}"
daily.difficulty: "कठिनाई {{.Number}}/{{.Most}}"
daily.goal:
  one: "*{{.Count}} चाल में जीतें*"
  other: "*{{.Count}} चालों में जीतें*"
daily.on_track:
  one: "✅ *बढ़िया! अब {{.Count}} चाल में जीतें*"
  other: "✅ *बढ़िया! अब {{.Count}} चालों में जीतें*"
daily.try: "कोशिश {{.Number}}"
daily.slower: "*करीब!* जीत इससे भी होगी, पर एक तेज़ रास्ता है।"
daily.no_win: "*नहीं बनी बात।* उस चाल के बाद मैं आपको रोक सकता हूँ।"
daily.try_again: "फिर कोशिश करें"
daily.solved:
  one: "🎉 *{{.Count}} कोशिश में हल!*"
  other: "🎉 *{{.Count}} कोशिशों में हल!*"
daily.streak:
  one: "🔥 स्ट्रीक: {{.Count}} दिन"
  other: "🔥 स्ट्रीक: {{.Count}} दिन"
daily.next: "अगली पहेली {{.When}} आएगी।"
daily.solvers: "आज यहाँ हल करने वाले: {{.Players}}"
daily.solvers_many:
  one: "आज यहाँ हल करने वाले: {{.Players}} और कम से कम {{.Count}} अन्य"
  other: "आज यहाँ हल करने वाले: {{.Players}} और कम से कम {{.Count}} अन्य"
daily.day_over: "वह पहेली आधी रात (UTC) को खत्म हो गई। यह रही आज की।"
daily.unsolved: "पहले आज की पहेली सुलझाएँ, फिर शेयर करें।"
daily.outdated: "वह बटन पिछली बारी का था, तो कोई चाल नहीं चली। यह रही पहेली की ताज़ा स्थिति।"
daily.privacy: "रोज़ की पहेली के लिए मैं आपकी हाल की कोशिशें, स्ट्रीक, और वे सर्वर याद रखता हूँ जहाँ आपने इसे हल किया।"
