privacy.title: "Seus dados"
privacy.stored: "Guardo seu id, nome, ajustes, últimas regras, bloqueios, partidas e eventos abertos e, por servidor, resultados, força e cargos ganhos."
privacy.read: "Não leio mensagens de canais. Das suas DMs para mim, só guardo a jogada."
privacy.erase:
  one: "`/hands forget` apaga seu id e seu nome. Uma versão embaralhada do id (hash com chave) fica por {{.Count}} dia, e enquanto durar um bloqueio, banimento ou remoção do ranking."
  other: "`/hands forget` apaga seu id e seu nome. Uma versão embaralhada do id (hash com chave) fica por {{.Count}} dias, e enquanto durar um bloqueio, banimento ou remoção do ranking."
privacy.policy: "Política de privacidade: {{.Address}}"
privacy.support: "Relate um problema: {{.Address}}"
privacy.no_support: "Para relatar um problema, avise um admin deste servidor, que pode falar com quem me mantém."
