daily.button: "Tagesrätsel"
daily.title: "Tagesrätsel {{.Number}}"
daily.difficulty: "Schwierigkeit {{.Number}} von {{.Most}}"
daily.goal:
  one: "*Gewinne in {{.Count}} Zug*"
  other: "*Gewinne in {{.Count}} Zügen*"
daily.on_track:
  one: "✅ *Gut! Gewinne jetzt in {{.Count}} Zug*"
  other: "✅ *Gut! Gewinne jetzt in {{.Count}} Zügen*"
daily.try: "Versuch {{.Number}}"
daily.slower: "*Knapp!* Das gewinnt auch, aber es geht schneller."
daily.no_win: "*Nicht ganz.* Nach diesem Zug halte ich stand."
daily.try_again: "Noch mal"
daily.solved:
  one: "🎉 *Im {{.Count}}. Versuch gelöst!*"
  other: "🎉 *Im {{.Count}}. Versuch gelöst!*"
daily.streak:
  one: "🔥 Serie: {{.Count}} Tag"
  other: "🔥 Serie: {{.Count}} Tage"
daily.next: "Das nächste Rätsel kommt {{.When}}."
daily.solvers: "Heute hier gelöst: {{.Players}}"
daily.solvers_many:
  one: "Heute hier gelöst: {{.Players}} und mindestens {{.Count}} weitere Person"
  other: "Heute hier gelöst: {{.Players}} und mindestens {{.Count}} weitere"
daily.day_over: "Das Rätsel endete um Mitternacht UTC. Hier ist das von heute."
daily.unsolved: "Löse erst das heutige Rätsel. Dann kannst du es posten."
daily.outdated: "Der Button galt für einen früheren Zug, also wurde nichts gespielt. So steht das Rätsel jetzt."
daily.privacy: "Fürs Tagesrätsel speichere ich letzte Versuche, Serie und die Server, auf denen du es gelöst hast."
