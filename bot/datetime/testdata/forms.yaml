# How each language writes a start, set down apart from the reader's own data by a language model.
#
# In a form, {H} is the hour of 24 and {HH} has two digits; {h} is the hour of 12 and {P} its part of the day;
# {mm} and {m} are the minute. {W} is the weekday, {R} today or tomorrow, {d} the day, {M} the month's name,
# {n} its number and {y} the year. {N} is a wait in minutes and {K} one in hours.
# A form with no minute is written only on the hour. "periods" gives the first hour of each part of the day.
en:
  days: [today, tomorrow]
  weekdays: Sunday Monday Tuesday Wednesday Thursday Friday Saturday
  months: Jan Feb March April May June July Aug Sept Oct Nov Dec
  periods: {0: am, 12: pm}
  clocks: ["{h}:{mm}{P}", "{h} {P}", "at {h}:{mm}", "{HH}:{mm}", "{h} o'clock", "{HH}{mm}"]
  dates: ["{R} {T}", "{T} {R}", "{W} {T}", "{T} on {W}", "{M} {d} {T}", "{d} {M} {y} {T}", "{W}, {M} {d}, {T}", "{n}/{d} {T}", "{d}/{n}/{y} {T}"]
  waits: ["in {N} minutes", "{K}h", "in {K} hours"]
  weekly: ["every {W} {T}"]
id:
  days: [hari ini, besok]
  weekdays: Minggu Senin Selasa Rabu Kamis Jumat Sabtu
  months: Januari Februari Maret April Mei Juni Juli Agustus September Oktober November Desember
  periods: {0: pagi, 11: siang, 15: sore, 19: malam}
  clocks: ["pukul {HH}.{mm}", "jam {h} {P}", "jam {h}.{mm}", "{HH}.{mm}"]
  dates: ["{R} {T}", "hari {W} {T}", "{d} {M} {T}", "{W}, {d} {M} {y} {T}", "tanggal {d}/{n} {T}"]
  waits: ["{N} menit lagi", "dalam {K} jam"]
  weekly: ["setiap {W} {T}"]
de:
  days: [heute, morgen]
  weekdays: Sonntag Montag Dienstag Mittwoch Donnerstag Freitag Samstag
  months: Januar Februar März April Mai Juni Juli August September Oktober November Dezember
  periods: {0: nachts, 5: morgens, 12: mittags, 14: nachmittags, 18: abends}
  clocks: ["{H} Uhr", "um {H}:{mm} Uhr", "{H}.{mm} Uhr", "{H} Uhr {mm}", "um {h} Uhr {P}", "{H}.{mm}"]
  dates: ["{R} {T}", "am {W} {T}", "{d}. {M} {T}", "{W}, den {d}. {M} {y}, {T}", "{d}.{n}. {T}", "{d}.{n}.{y} {T}"]
  waits: ["in {N} Minuten", "in {K} Std."]
  weekly: ["jeden {W} {T}", "{W}s {T}"]
es:
  days: [hoy, mañana]
  weekdays: domingo lunes martes miércoles jueves viernes sábado
  months: enero febrero marzo abril mayo junio julio agosto septiembre octubre noviembre diciembre
  periods: {0: de la noche, 1: de la madrugada, 6: de la mañana, 12: de la tarde, 20: de la noche}
  clocks: ["a las {H}:{mm}", "a las {h} {P}", "a las {h}:{mm} {P}", "{H}h", "{HH}:{mm} hs", "a las {h}"]
  dates: ["{R} {T}", "el {W} {T}", "{W} {d} {T}", "el {d} de {M} {T}", "{W}, {d} de {M} de {y}, {T}", "{d}/{n} {T}"]
  waits: ["en {N} minutos", "dentro de {K} horas"]
  weekly: ["cada {W} {T}", "todos los {W} {T}"]
fr:
  days: [aujourd'hui, demain]
  weekdays: dimanche lundi mardi mercredi jeudi vendredi samedi
  months: janvier février mars avril mai juin juillet août septembre octobre novembre décembre
  periods: {0: du matin, 12: de l'après-midi, 18: du soir}
  clocks: ["{H}h", "{H}h{mm}", "à {H} h {mm}", "à {h} heures {P}", "{HH}:{mm}"]
  dates: ["{R} {T}", "{W} {T}", "le {d} {M} {T}", "{W} {d} {M} {y} {T}", "{W} {d} {T}", "{d}/{n} {T}"]
  waits: ["dans {N} minutes", "dans {K}h", "{K}h"]
  weekly: ["chaque {W} {T}", "tous les {W}s {T}"]
it:
  days: [oggi, domani]
  weekdays: domenica lunedì martedì mercoledì giovedì venerdì sabato
  months: gennaio febbraio marzo aprile maggio giugno luglio agosto settembre ottobre novembre dicembre
  periods: {0: di notte, 5: di mattina, 12: del pomeriggio, 18: di sera}
  clocks: ["alle {H}", "alle {H}:{mm}", "ore {H}.{mm}", "alle {h} {P}"]
  dates: ["{R} {T}", "{W} {T}", "il {d} {M} {T}", "{W} {d} {M} {y} {T}", "{d}/{n} {T}"]
  waits: ["tra {N} minuti", "fra {K} ore"]
  weekly: ["ogni {W} {T}"]
nl:
  days: [vandaag, morgen]
  weekdays: zondag maandag dinsdag woensdag donderdag vrijdag zaterdag
  months: januari februari maart april mei juni juli augustus september oktober november december
  periods: {0: "'s nachts", 6: "'s ochtends", 12: "'s middags", 18: "'s avonds"}
  clocks: ["om {H}:{mm}", "{H}.{mm} uur", "{H} uur", "{H}u{mm}", "om {h} uur {P}"]
  dates: ["{R} {T}", "op {W} {T}", "{d} {M} {T}", "{W} {d} {M} {y} {T}", "{d}-{n}-{y} {T}"]
  waits: ["over {N} minuten", "over {K} uur"]
  weekly: ["elke {W} {T}"]
pl:
  days: [dziś, jutro]
  weekdays: niedzielę poniedziałek wtorek środę czwartek piątek sobotę
  months: stycznia lutego marca kwietnia maja czerwca lipca sierpnia września października listopada grudnia
  periods: {0: w nocy, 5: rano, 12: po południu, 18: wieczorem}
  clocks: ["o {H}:{mm}", "o {H}", "godz. {H}.{mm}", "o {h} {P}"]
  dates: ["{R} {T}", "w {W} {T}", "{d} {M} {T}", "{d} {M} {y} r. {T}", "{d}.{n}.{y} {T}"]
  waits: ["za {N} minut", "za {K} godz."]
  weekly: ["w każdy {W} {T}", "co {W} {T}"]
pt-BR:
  days: [hoje, amanhã]
  weekdays: domingo segunda terça-feira quarta quinta-feira sexta sábado
  months: janeiro fevereiro março abril maio junho julho agosto setembro outubro novembro dezembro
  periods: {0: da madrugada, 6: da manhã, 12: da tarde, 19: da noite}
  clocks: ["às {H}h", "{H}h{mm}", "às {H}:{mm}", "às {h} {P}", "às {H} horas"]
  dates: ["{R} {T}", "{W} {T}", "dia {d} de {M} {T}", "{W}, {d} de {M} de {y} {T}", "{d}/{n} {T}"]
  waits: ["em {N} minutos", "daqui a {K} horas"]
  weekly: ["toda {W} {T}"]
sv:
  days: [idag, i morgon]
  weekdays: söndag måndag tisdag onsdag torsdag fredag lördag
  months: januari februari mars april maj juni juli augusti september oktober november december
  periods: {0: på natten, 5: på morgonen, 10: på förmiddagen, 12: på eftermiddagen, 18: på kvällen}
  clocks: ["kl. {H}", "kl {HH}.{mm}", "{HH}:{mm}", "klockan {h} {P}"]
  dates: ["{R} {T}", "på {W} {T}", "den {d} {M} {T}", "{W} {d} {M} {y} {T}", "{d}/{n} {T}", "{y}-{n}-{d} {T}"]
  waits: ["om {N} minuter", "om {K} timmar"]
  weekly: ["varje {W} {T}"]
vi:
  days: [hôm nay, ngày mai]
  weekdays: chủ_nhật thứ_hai thứ_3 thứ_tư thứ_5 thứ_sáu thứ_7
  periods: {0: sáng, 11: trưa, 13: chiều, 18: tối, 23: đêm}
  clocks: ["{H}h", "{H}h{mm}", "lúc {H} giờ {m} phút", "{h} giờ {P}", "{HH}:{mm}"]
  dates: ["{T} {R}", "{T} {W}", "{W} {T}", "{T} ngày {d} tháng {n}", "{T} ngày {d} tháng {n} năm {y}", "{T} {d}/{n}"]
  waits: ["{N} phút nữa", "sau {K} giờ"]
  weekly: ["{T} {W} hàng tuần", "mỗi {W} {T}"]
tr:
  days: [bugün, yarın]
  weekdays: Pazar Pazartesi Salı Çarşamba Perşembe Cuma Cumartesi
  months: Ocak Şubat Mart Nisan Mayıs Haziran Temmuz Ağustos Eylül Ekim Kasım Aralık
  periods: {0: gece, 5: sabah, 12: öğleden sonra, 18: akşam}
  clocks: ["saat {HH}.{mm}", "{HH}:{mm}'da", "{P} {h}'de", "saat {H}"]
  dates: ["{R} {T}", "{W} günü {T}", "{d} {M} {T}", "{d} {M} {y} {W} {T}", "{d}.{n}.{y} {T}"]
  waits: ["{N} dakika sonra", "{K} saat sonra"]
  weekly: ["her {W} {T}"]
ru:
  days: [сегодня, завтра]
  weekdays: воскресенье понедельник вторник среду четверг пятницу субботу
  months: января февраля марта апреля мая июня июля августа сентября октября ноября декабря
  periods: {0: ночи, 4: утра, 12: дня, 17: вечера}
  clocks: ["в {H}:{mm}", "в {H} часов", "в {h} {P}", "в {h} часов {P}", "{H}.{mm}"]
  dates: ["{R} {T}", "в {W} {T}", "{d} {M} {T}", "{d} {M} {y} г. {T}", "{d}.{n} {T}"]
  waits: ["через {N} минут", "через {K} часа"]
  weekly: ["каждую {W} {T}"]
uk:
  days: [сьогодні, завтра]
  weekdays: неділю понеділок вівторок середу четвер п’ятницю суботу
  months: січня лютого березня квітня травня червня липня серпня вересня жовтня листопада грудня
  periods: {0: ночі, 4: ранку, 12: дня, 17: вечора}
  clocks: ["о {H}:{mm}", "о {H} годині", "о {h} {P}"]
  dates: ["{R} {T}", "у {W} {T}", "{d} {M} {T}", "{d} {M} {y} р. {T}", "{d}.{n}.{y} {T}"]
  waits: ["через {N} хвилин", "за {K} години"]
  weekly: ["кожну {W} {T}"]
hi:
  days: [आज, कल]
  weekdays: रविवार सोमवार मंगलवार बुधवार गुरुवार शुक्रवार शनिवार
  months: जनवरी फरवरी मार्च अप्रैल मई जून जुलाई अगस्त सितंबर अक्टूबर नवंबर दिसंबर
  periods: {0: रात, 4: सुबह, 12: दोपहर, 16: शाम, 20: रात}
  clocks: ["{P} {h} बजे", "{P} {h}:{mm} बजे", "{h} बजे", "{HH}:{mm}"]
  dates: ["{R} {T}", "{W} को {T}", "{d} {M} को {T}", "{W}, {d} {M} {y}, {T}", "{d}/{n} {T}"]
  waits: ["{N} मिनट में", "{K} घंटे बाद"]
  weekly: ["हर {W} {T}"]
th:
  days: [วันนี้, พรุ่งนี้]
  weekdays: วันอาทิตย์ วันจันทร์ วันอังคาร วันพุธ วันพฤหัสบดี วันศุกร์ วันเสาร์
  months: มกราคม ก.พ. มีนาคม เม.ย. พฤษภาคม มิ.ย. กรกฎาคม ส.ค. กันยายน ต.ค. พฤศจิกายน ธ.ค.
  clocks: ["{HH}.{mm} น.", "เวลา {H}:{mm} น.", "{H} นาฬิกา"]
  dates: ["{R} {T}", "{W} {T}", "วันที่ {d} {M} {T}", "{W}ที่ {d} {M} {T}", "{d}/{n} {T}"]
  waits: ["อีก {N} นาที", "ในอีก {K} ชั่วโมง"]
  weekly: ["ทุก{W} {T}"]
ja:
  days: [今日, 明日]
  weekdays: 日曜日 月曜 火曜日 水曜 木曜日 金曜 土曜日
  periods: {0: 午前, 12: 午後}
  clocks: ["{H}時", "{H}時{m}分", "{P}{h}時", "{P}{h}:{mm}", "{H}:{mm}から"]
  dates: ["{R}{T}", "{R}の{T}", "{W} {T}", "{n}月{d}日{T}", "{y}年{n}月{d}日 {W} {T}", "{n}/{d} {T}", "{y}/{n}/{d} {T}"]
  waits: ["{N}分後", "{K}時間後"]
  weekly: ["毎週{W}{T}"]
ko:
  days: [오늘, 내일]
  weekdays: 일요일 월요일 화요일 수요일 목요일 금요일 토요일
  periods: {0: 오전, 12: 오후, 18: 저녁, 21: 밤}
  clocks: ["{H}시", "{H}시 {m}분", "{P} {h}시에", "{P} {h}:{mm}"]
  dates: ["{R} {T}", "{W} {T}", "{n}월 {d}일 {T}", "{y}년 {n}월 {d}일 {W} {T}", "{n}/{d} {T}", "{y}. {n}. {d}. {T}", "{n}.{d} {T}"]
  waits: ["{N}분 후", "{K}시간 뒤"]
  weekly: ["매주 {W} {T}"]
zh-CN:
  days: [今天, 明天]
  weekdays: 星期天 周一 星期二 周三 星期四 周五 周六
  periods: {0: 凌晨, 6: 早上, 9: 上午, 12: 中午, 13: 下午, 18: 晚上}
  clocks: ["{H}点", "{H}点{m}分", "{P}{h}点", "{P}{h}:{mm}", "{H}:{mm}"]
  dates: ["{R}{T}", "{W}{T}", "{n}月{d}号{T}", "{y}年{n}月{d}日 {W} {T}", "{n}.{d} {T}", "{y}/{n}/{d} {T}"]
  waits: ["{N}分钟后", "{K}个小时后"]
  weekly: ["每{W}{T}"]
zh-TW:
  days: [今天, 明天]
  weekdays: 星期日 週一 星期二 禮拜三 星期四 週五 週六
  periods: {0: 凌晨, 6: 早上, 9: 上午, 12: 中午, 13: 下午, 18: 晚上}
  clocks: ["{H}點", "{H}點{m}分", "{P}{h}點", "{P}{h}:{mm}", "{H}:{mm}"]
  dates: ["{R}{T}", "{W}{T}", "{n}月{d}日{T}", "{y}年{n}月{d}日 {W} {T}", "{n}/{d} {T}"]
  waits: ["{N}分鐘後", "{K}小時後"]
  weekly: ["每{W}{T}"]
