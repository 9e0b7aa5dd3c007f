privacy.title: "Tes données"
privacy.stored: "Je garde ton id, ton nom, tes réglages, dernières règles et blocages, tes matchs et événements ouverts, ainsi que tes résultats, ta force et tes rôles gagnés sur chaque serveur."
privacy.read: "Je ne lis les messages d'aucun salon. De tes MP, je ne garde que le coup joué."
privacy.erase:
  one: "`/hands forget` efface ton id et ton nom. Une forme brouillée de ton id (un hachage à clé) reste {{.Count}} jour, et tant qu'un blocage, un ban ou un retrait du classement te vise."
  other: "`/hands forget` efface ton id et ton nom. Une forme brouillée de ton id (un hachage à clé) reste {{.Count}} jours, et tant qu'un blocage, un ban ou un retrait du classement te vise."
privacy.policy: "Politique de confidentialité : {{.Address}}"
privacy.support: "Signaler un problème : {{.Address}}"
privacy.no_support: "Pour signaler un problème, préviens un admin de ce serveur, qui peut joindre la personne qui m'héberge."
