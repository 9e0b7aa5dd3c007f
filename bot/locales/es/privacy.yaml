privacy.title: "Tus datos"
privacy.stored: "Guardo tu id, nombre, ajustes y bloqueos, tus partidas y eventos abiertos, y tus resultados, fuerza y roles ganados en cada servidor."
privacy.read: "No leo los mensajes de ningún canal. De lo que me envías por MD, solo guardo la jugada."
privacy.erase:
  one: "`/hands forget` borra tu id y tu nombre. Un hash con clave de tu id se conserva {{.Count}} día, y mientras figures en un bloqueo, una exclusión o un veto."
  other: "`/hands forget` borra tu id y tu nombre. Un hash con clave de tu id se conserva {{.Count}} días, y mientras figures en un bloqueo, una exclusión o un veto."
privacy.policy: "Política de privacidad: {{.Address}}"
privacy.support: "Avisa de un problema: {{.Address}}"
privacy.no_support: "Si hay un problema, avisa a un admin de este servidor, que puede contactar a quien me mantiene."
