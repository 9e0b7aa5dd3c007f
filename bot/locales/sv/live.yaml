live.note: "Topplistan uppdaterar sig själv."
live.opened: "Kanalen får en livetopplista. Fäst den om du vill, och radera den för att avsluta."
live.too_many:
  one: "En server kan ha {{.Count}} livetopplista. Radera den, och försök igen om en minut."
  other: "En server kan ha {{.Count}} livetopplistor. Radera en, och försök igen om en minut."
live.refused: "Jag kunde inte skriva i {{.Channel}}, så livetopplistan där är avslutad. Låt mig skriva där, och kör `/hands-admin live` igen."
live.command: "Lägg upp en topplista som uppdaterar sig själv"
