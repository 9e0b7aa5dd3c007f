share.button: "Bagikan"
share.by: "Dibagikan oleh *{{.Player}}*"
share.too_soon: "Kamu bisa membagikan sekali per menit. Coba sebentar lagi."
share.needs_channel: "Tak ada channel untuk berbagi di sini. Buka kartu ini di channel, lalu bagikan di sana."
