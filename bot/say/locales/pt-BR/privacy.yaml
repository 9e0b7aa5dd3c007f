privacy.title: "Seus dados"
privacy.stored: "Guardo seu id, nome, ajustes e bloqueios, suas partidas e eventos abertos, e seus resultados, força e cargos conquistados em cada servidor."
privacy.read: "Não leio as mensagens de nenhum canal. Do que você me manda por DM, só guardo a jogada."
privacy.erase:
  one: "`/hands forget` apaga seu id e seu nome. Um hash com chave do seu id fica por {{.Count}} dia, e enquanto você constar em um bloqueio, remoção ou banimento."
  other: "`/hands forget` apaga seu id e seu nome. Um hash com chave do seu id fica por {{.Count}} dias, e enquanto você constar em um bloqueio, remoção ou banimento."
privacy.policy: "Política de privacidade: {{.Address}}"
privacy.support: "Relate um problema: {{.Address}}"
privacy.no_support: "Para relatar um problema, avise um admin deste servidor, que pode falar com quem me mantém."
