privacy.title: "Seus dados"
privacy.stored: "Guardo seu id, nome, ajustes, bloqueios, partidas e eventos abertos e, por servidor, resultados, força e cargos ganhos."
privacy.read: "Não leio mensagens de canais. Das suas DMs para mim, só guardo a jogada."
privacy.erase:
  one: "`/hands forget` apaga seu id e seu nome. Um hash com chave do seu id fica por {{.Count}} dia, e enquanto você constar em um bloqueio, remoção ou banimento."
  other: "`/hands forget` apaga seu id e seu nome. Um hash com chave do seu id fica por {{.Count}} dias, e enquanto você constar em um bloqueio, remoção ou banimento."
privacy.policy: "Política de privacidade: {{.Address}}"
privacy.support: "Relate um problema: {{.Address}}"
privacy.no_support: "Para relatar um problema, avise um admin deste servidor, que pode falar com quem me mantém."
