live.note: "Diese Rangliste aktualisiert sich selbst."
live.opened: "Dieser Kanal bekommt eine Live-Rangliste. Hefte sie gern an; lösch sie, um sie zu beenden."
live.too_many:
  one: "Ein Server kann {{.Count}} Live-Rangliste haben. Lösch sie und versuch es in einer Minute noch mal."
  other: "Ein Server kann {{.Count}} Live-Ranglisten haben. Lösch eine und versuch es in einer Minute noch mal."
live.refused: "Ich konnte in {{.Channel}} nicht schreiben, daher ist die Live-Rangliste dort beendet. Erlaube es mir und nutze dann wieder `/hands-admin live`."
live.command: "Hier eine stets aktuelle Rangliste posten"
