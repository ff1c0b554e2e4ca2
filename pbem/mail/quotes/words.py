"""What mail programs write above old text, in their users' languages.

A language that is missing here is still read by the shape of its dates and addresses.
"""

import re

ADDRESS = re.compile(r"(?<![\w.+=-])[\w.+=-]++@[\w-]++(?:\.[\w-]++)++")
MAY_BE_DATED = re.compile(r"[\d@]")  # what a program adds to "wrote:", and a story seldom has
TIME = re.compile(r"(?<![\d.:])[0-2]?\d ?[:.h時时시] ?[0-5]\d(?!\d|\.\d)")
# Years in which mail is written, so that a story's 1925 or 2090 is no mail's date. The Thai,
# Persian and Islamic calendars' years count only beside words in their own scripts.
DATE = re.compile(
    r"(?=\d)(?<!\d)(?:199\d|20[0-4]\d|\d\d?(?P<by>[/.-])\d\d?(?P=by)[0-4]\d"
    r"|(?:(?<=[ก-๙] )|(?<=[ก-๙]\. ))25[5-8]\d|25[5-8]\d(?= เวลา)|(?<=[\u0600-\u06ff] )1[34]\d\d)(?!\d)"
)

WROTE = re.compile(
    r"\b(?:wrote|writes|écrit|schrieb|schreef|geschreven|escribió|escreveu|escriure|escrit|scritto|skrev"
    r"|skrifaði|kirjoitti|kirjutas|napisał|napisała|pisze|napsal|napsala|napísal|napisao|napisal|írta|scris"
    r"|yazdı|rašė|rakstīja|έγραψε|написал|написала|написав|написа|пише|пишет|menulis|viết|כתב|كتب|نوشت"
    r"|писали|писал|написао|напиша|napisala|zapisal|piše|píše|shkroi|ysgrifennodd|scríobh|skribis|idatzi"
    r"|escribiu|isinulat|aliandika|geskryf|quoting|zitat|citando|citeren)\b"
    r"|写道|寫道|작성|書きました|のメール|のメッセージ|เขียนว่า|เขียน|लिखा|লিখেছেন|كتابة",
    re.IGNORECASE,
)

_MESSAGE = (
    "message|e-?mail|mail|nachricht|mensaje|mensagem|messaggio|missatge|bericht|meddelande|meddelelse|melding"
    "|viesti|wiadomość|zpráva|správa|e-pošta|üzenet|mesaj|mesajul|ileti|pesan|сообщение|повідомлення|письмо"
    "|μήνυμα|הודעה|الرسالة|رسالة|thư|poruka|sporočilo|sõnum|kiri|laiškas|pranešimas|ziņojums|vēstule|levél"
    "|skilaboð|mesej|mezua|correo|courriel|съобщение|писмо|порука|лист|پیام"
)
_OLD = (
    "origin|orijinal|forward|repl[iy]|quoted|ursprüng|weitergeleit|transf[ée]r|réexpédi|reenvi|encaminh|inoltr"
    "|oorspronk|doorgest|ursprung|vidarebe|opr?p?rin|videres|alkuper|välitet|edelleen|orygin|przekaz|původn"
    "|pôvodn|přeposl|eredeti|továbbít|özgün|iletilen|redirec|asli|diteruskan|исходн|пересыл|пересла|перенаправ"
    "|вихідн|оригінал|αρχικό|προωθ|מקורית|הועברה|الأصلية|gốc|chuyển tiếp|izvorn|izvirn|proslije|prosleđ"
    "|posredovan|algne|edastat|pirmin|persiųst|sākotn|oriģin|pārsūt|upprunal|asal|jatorrizko|inițial|pierwotn"
    "|оригинал|препрат|изворн|початков|اصلی"
)
# The title of a line like "----- Original Message -----".
OLD_MAIL = re.compile(
    rf"(?=.*\b(?:{_MESSAGE})\b).*(?:{_OLD})|(?:original(?:{_MESSAGE})?|forwarded by .*)$"
    r"|.*(?:(?:原始|转发|轉寄|回复的原).{0,2}(?:邮件|郵件|訊息)|(?:元の|転送|オリジナル).{0,4}メッセージ"
    r"|(?:원본|전달된) ?(?:메시지|메일)|ข้อความ(?:ต้นฉบับ|ดั้งเดิม|เดิม|ที่ส่งต่อ)|मूल संदेश)",
    re.IGNORECASE,
)
FORWARD = re.compile(
    r"(?:begin forwarded message|anfang der weitergeleiteten (?:nachricht|e.mail)"
    r"|début du message (?:réexpédié|transféré)|inicio del mensaje reenviado|inizio messaggio inoltrato"
    r"|início da mensagem (?:re)?encaminhada|begin doorgestuurd bericht) ?:",
    re.IGNORECASE,
)
GROUPWISE = re.compile(r">>> [^<>]{0,100}+<[^<>@]{1,100}+@[^<>]{1,100}+> [^<>]{6,60}+>>>")

_LABELS = {
    "from": "from von de da van från fra frá lähettäjä saatja od nadawca feladó kimden gönderen от від από"
    " מאת من از จาก từ dari 发件人 寄件者 寄件人 差出人 送信者 보낸사람 dela expéditeur отправитель"
    " 送信元 보낸이 nuo no šalje pošiljatelj odesílatel odosielateľ expeditor mittente remitente remetente"
    " afzender absender avsändare avsender afsender од відправник daripada nga mulakay mulasa प्रेषक",
    "sent": "sent gesendet envoyé enviado enviada enviadoel enviadaem inviato verzonden skickat sendt"
    " lähetetty wysłano wysłane odesláno odoslané küldve elküldve trimis gönderildi gönderilen отправлено"
    " надіслано στάλθηκε נשלח 发送时间 寄件日期 送信日時 보낸날짜 enviat enviatel"
    " išsiųsta nosūtīts saadetud poslano poslato изпратено изпратенона послато"
    " dikirim terkirim dihantar đãgửi ส่ง ส่งเมื่อ تمالإرسال ارسالشده भेजागया"
    " 傳送時間 已傳送 gönderilmetarihi",
    "date": "date datum fecha data dato päivämäärä päiväys dátum tarih дата ημερομηνία תאריך التاريخ ngày"
    " tanggal 日期 时间 日付 日時 날짜 時間 kuupäev datums dată วันที่ تاریخ दिनांक",
    "to": "to an à pour para a per aan till til vastaanottaja do komu címzett către kime кому προς אל إلى"
    " kepada đến 收件人 收件者 宛先 받는사람 送信先 받는이 pera kam adressaat prima za до tới ถึง به प्रति",
    "cc": "cc bcc kopie kopia kopi copie копия 抄送 참조",
    "reply-to": "reply-to antwortan répondreà risposta",
    "subject": "subject betreff objet sujet asunto assunto oggetto onderwerp ämne emne aihe temat předmět"
    " predmet tárgy subiect konu тема θέμα נושא الموضوع subjek chủđề 主题 主旨 件名 제목 tema tēma teema"
    " zadeva naslov assumpte efni относно perihal เรื่อง ชื่อเรื่อง หัวข้อ موضوع विषय 主題",
}
# A header's label, in lower case and without spaces, to the field that it names.
FIELDS = {label: field for field, labels in _LABELS.items() for label in labels.split()}


_LOCAL = re.compile(r"[\u200b-\u200f\u061c\u2063]|[^\D0-9]")


def normalised(text: str) -> str:
    """With ASCII digits, and without the invisible marks that programs put inside dates and names."""
    if text.isascii():
        return text
    return _LOCAL.sub(lambda found: str(int(found[0])) if found[0].isdigit() else "", text)
