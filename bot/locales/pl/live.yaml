live.note: "Ten ranking sam się aktualizuje."
live.opened: "Ten kanał dostaje ranking na żywo. Możesz go przypiąć; usuń go, aby zakończyć."
live.too_many:
  one: "Limit rankingów na żywo na serwerze to {{.Count}}. Usuń któryś i spróbuj za minutę."
  few: "Limit rankingów na żywo na serwerze to {{.Count}}. Usuń któryś i spróbuj za minutę."
  many: "Limit rankingów na żywo na serwerze to {{.Count}}. Usuń któryś i spróbuj za minutę."
  other: "Limit rankingów na żywo na serwerze to {{.Count}}. Usuń któryś i spróbuj za minutę."
live.refused: "Nie mogę pisać na {{.Channel}}, więc ranking na żywo się tam zakończył. Pozwól mi tam pisać i znów użyj `/hands-admin live`."
live.command: "Dodaj tu ranking na żywo"
