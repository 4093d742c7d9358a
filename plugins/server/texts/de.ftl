## The lobby

welcome =
    Gib eines davon ein:
      create NAME     legt ein Konto an
      connect NAME    wenn du schon eines hast
      language KÜRZEL zum Spielen in {$languages}
    Das Passwort wird danach erfragt oder kann dem Namen folgen. Telnet überträgt es im Klartext.
lobby-help = Gib zuerst „create NAME“ oder „connect NAME“ ein.
lobby-time = Innerhalb von {$minutes} Minuten hat sich niemand angemeldet. Auf Wiedersehen.
ask-password = Dein Passwort:
ask-new-password = Das neue Passwort:
ask-password-again = Noch einmal dasselbe:
passwords-differ = Die beiden Passwörter sind verschieden.
no-password = Das Passwort darf nicht leer sein.
short-password = Ein Passwort mit weniger als {$limit} Zeichen ist leicht zu erraten. Mit „passwort“ änderst du es.
password-changed = Das Passwort ist geändert.
password-usage = Gib nur „passwort“ ein, dann wirst du danach gefragt.
wrong-password = Der Name oder das Passwort ist falsch.
bad-name = Ein Name ist ein Wort aus bis zu {$limit} Buchstaben und Ziffern eines Alphabets und beginnt mit einem Buchstaben.
split-name = In {$language} ließe sich dieser Name nicht eingeben, weil er als mehrere Wörter gelesen wird. Versuch eine andere Schreibweise.
name-taken = Dieser Name ist schon vergeben, an eine Person oder an ein Wort des Spiels.
no-more-accounts = Dieser Server hat seine Grenze von {$limit} Konten erreicht.
too-many-failures = Zu viele fehlgeschlagene Anmeldungen. Versuch es in {$seconds} s wieder.
too-many-newcomers = Zu viele Neuanmeldungen von deiner Adresse. Versuch es in {$seconds} s wieder.
entering-often = Du bist sehr oft gekommen und gegangen. Du wirst in spätestens {$seconds} s eingelassen.
expired = Bitte melde dich neu an.
entered = Willkommen, {$name}. „Hilfe“ zeigt die Befehle.
replaced = Du hast dich woanders verbunden, daher endet diese Verbindung.

## Commands

help =
    Diese Welt ist geteilt. Rückgängig, Speichern, Laden, Neustart und Protokoll gibt es nicht, dafür:
      sag WORTE oder 'WORTE     zu allen im Raum sprechen
      flüstere zu NAME WORTE    zu einer Person sprechen
      emote WORTE oder :WORTE   sichtbar etwas tun
      wer                       sehen, wer da ist
      sprache KÜRZEL            Sprache oder Dialekt wechseln
      filter NAME, filter off   durch einen Filter spielen
      farbe on, farbe off       im Terminal
      passwort                  das Passwort ändern
      Ende                      gehen, mit allem, was du trägst
who = Verbunden ({$count}): {$names}
languages = Deine Sprache ist {$language}. Gib „sprache“ und eines davon ein: {$languages}
filters =
    Deine Filter: {$own}
    „filter“ und einer dieser Namen schaltet ihn ein oder aus: {$offered}
chosen = Sprache: {$language}. Filter: {$own}
too-many-filters = Dieser Server hat seine Grenze von {$limit} verschiedenen Filterkombinationen erreicht.
colour-on = Farbe ist an.
colour-off = Farbe ist aus.

word-who = wer
word-language = sprache
word-filter = filters
word-colour = farbe color
word-password = passwort
word-create = registrieren
word-connect = anmelden
word-help = hilfe ?
word-quit = abmelden
word-begin = beginnen start
word-resume = fortsetzen

## Trouble

long-line = Diese Zeile ist länger als die Grenze von {$limit} Bytes, daher wurde nichts davon ausgeführt.
not-utf8 = Diese Zeile ist kein UTF-8, daher wurde nichts davon ausgeführt. Stell deinen Client auf UTF-8.
bad-message = Diese Nachricht ist zu lang oder unverständlich, daher wurde nichts davon ausgeführt.
too-fast = Du hast die Grenze von {$limit} Zeilen pro Sekunde überschritten, daher müssen deine Zeilen jetzt warten.
crowded = Dieser Server nimmt keine weiteren Verbindungen an. Versuch es später wieder.
failed = Im Server ist etwas schiefgegangen. Die Spielleitung ist benachrichtigt.
paused = Der Server kann nicht auf seine Festplatte schreiben, daher ruht das Spiel. Ein Befehl ohne Antwort ist noch nicht gespeichert.
refused-while-paused = Der Server kann nicht auf seine Festplatte schreiben, daher wurde das nicht ausgeführt.
resumed = Der Server kann wieder schreiben, und das Spiel geht weiter.
closing = Der Server wird beendet.

## Studies

study-welcome = Gib „beginnen“ ein, um teilzunehmen, oder „fortsetzen CODE“, um weiterzuspielen. Deine Eingaben werden aufgezeichnet.
study-code = Falls die Verbindung abreißt, geht es mit „resume {$code}“ weiter.
study-unknown = Zu diesem Code gibt es kein Spiel.
study-full = Diese Studie hat genug Teilnehmende. Vielen Dank.
study-over = Dein Spiel ist zu Ende. Vielen Dank. Dein Code ist {$code}

## The web page

page-name = Name
page-password = Passwort
page-connect = Anmelden
page-create = Konto anlegen
page-begin = Beginnen
page-recorded = Deine Eingaben werden aufgezeichnet.
page-command = Befehl
page-send = Senden
page-transcript = Spielverlauf
page-answers = Antworten
page-language = Sprache
page-map = Karte
page-here = Du bist hier
page-unexplored = unerkundet
page-leave = Abmelden
page-again = Neu verbinden
page-reconnecting = Die Verbindung ist abgerissen. Neuer Versuch …
page-unanswered = Auf diese Zeile kam keine Antwort. Vielleicht wurde sie nicht ausgeführt.
page-too-long = Diese Zeile ist zu lang.
page-hint = Ein Klick auf einen Namen untersucht das Ding oder ergänzt deine Eingabe.
