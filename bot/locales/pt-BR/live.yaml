live.note: "Este ranking se atualiza sozinho."
live.opened: "Este canal terá um ranking ao vivo. Fixe se quiser, e exclua para encerrar."
live.too_many:
  one: "Um servidor pode ter {{.Count}} ranking ao vivo. Exclua-o e tente em um minuto."
  other: "Um servidor pode ter {{.Count}} rankings ao vivo. Exclua um e tente em um minuto."
live.refused: "Não consegui escrever em {{.Channel}}, então o ranking ao vivo de lá acabou. Me deixe postar lá e use `/hands-admin live` de novo."
live.command: "Poste aqui um ranking ao vivo"
