privacy.title: "Tus datos"
privacy.stored: "Guardo tu id, nombre, ajustes, últimas reglas y bloqueos, tus partidas y eventos abiertos, y tus resultados, fuerza y roles ganados en cada servidor."
privacy.read: "No leo los mensajes de ningún canal. De lo que me envías por MD, solo guardo la jugada."
privacy.erase:
  one: "`/hands forget` borra tu id y tu nombre. Una versión ilegible de tu id (un hash con clave) se conserva {{.Count}} día, y mientras tengas un bloqueo o un veto, o estés fuera de una clasificación."
  other: "`/hands forget` borra tu id y tu nombre. Una versión ilegible de tu id (un hash con clave) se conserva {{.Count}} días, y mientras tengas un bloqueo o un veto, o estés fuera de una clasificación."
privacy.policy: "Política de privacidad: {{.Address}}"
privacy.support: "Avisa de un problema: {{.Address}}"
privacy.no_support: "Si hay un problema, avisa a un admin de este servidor, que puede contactar a quien me mantiene."
