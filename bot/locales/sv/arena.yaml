arena.title: "Arena"
arena.explained: "Kom och gå när du vill."
arena.length: "Flest poäng på {{.Length}} vinner."
arena.ends: "⏳ Slutar {{.When}}. Bara matcher som är klara då ger poäng."
arena.rules: "Vinst ger 2 poäng och oavgjort 1, om båda har spelat. 🔥 Två raka vinster ger dubbelt."
arena.waiting: "Väntar på motståndare: {{.Players}}"
arena.paused: "💤 Paus: {{.Players}}"
arena.points:
  one: "{{.Count}} poäng"
  other: "{{.Count}} poäng"
arena.placing:
  one: "{{.Player}} är nummer {{.Place}} i arenan, med {{.Count}} poäng."
  other: "{{.Player}} är nummer {{.Place}} i arenan, med {{.Count}} poäng."
arena.come_back: "💤 {{.Player}} har paus, och kan trycka på Gå med i arenan för att fortsätta."
