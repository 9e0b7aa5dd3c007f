live.note: "Ce classement se met à jour tout seul."
live.opened: "Ce salon reçoit un classement en direct. Épingle-le si tu veux, et supprime-le pour l'arrêter."
live.too_many:
  one: "Un serveur peut avoir {{.Count}} classement en direct. Supprime-le, puis réessaie dans une minute."
  other: "Un serveur peut avoir {{.Count}} classements en direct. Supprimes-en un, puis réessaie dans une minute."
live.refused: "Je n'ai pas pu écrire dans {{.Channel}} : son classement en direct est arrêté. Autorise-moi à y écrire, puis relance `/hands-admin live`."
live.command: "Publier ici un classement toujours à jour"
