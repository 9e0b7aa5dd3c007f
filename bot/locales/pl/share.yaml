share.button: "Udostępnij"
share.by: "Udostępnia *{{.Player}}*"
share.too_soon: "Udostępniać można raz na minutę. Spróbuj za chwilę."
share.needs_channel: "Nie ma tu kanału. Otwórz tę kartę na kanale i tam ją udostępnij."
