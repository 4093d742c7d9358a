title = Der Umhang der Finsternis
intro = Der Regen hat dich die ganze Straße entlang und durch die Türen des Opernhauses getrieben. Außer dir scheint heute Abend niemand gekommen zu sein.

foyer-description = Gold und roter Plüsch reichen bis zu einer Decke voller Kronleuchter. Die Straße liegt hinter dir im Norden. Durchgänge führen nach Süden und nach Westen.
cloakroom-description = Reihen von Schraubenlöchern zeigen, wo einst die Haken waren. Ein kleiner Messinghaken ist übrig geblieben.
bar-description = Nach dem Foyer wirkt die Bar kahl und schäbig. Jemand hat eine Botschaft in das Sägemehl auf dem Boden geschrieben.
cloak-description = Schwarzer Samt, an den Schultern nass. Er ist so schwarz, dass er das Licht um sich herum verschluckt.
hook-description = Ein schlichter Haken, an die Wand geschraubt.

stay-inside = Du bist gerade erst hereingekommen, und der Regen wird stärker.
keep-cloak = Das ist kein Ort, um einen guten Umhang liegen zu lassen.
scuff = Im Dunkeln verrutscht etwas unter deinen Füßen.
message-legible = Die Buchstaben im Sägemehl sind deutlich genug. Dort steht: DU HAST GEWONNEN.
message-trampled = Jemand hat das Sägemehl völlig zertrampelt. Mit Mühe entzifferst du: DU HAST VERLOREN.

# The hook is the only thing here that anything can be put on.
put_on = {$actor} {VERB("hängen")} {$thing} an {$support}.
put_on-there = {$thing} {-hangen} schon an {DAT($support)}.
things-on = An {DAT($place)} {-hangen} {A(NOM($things))}.
nothing-on = An {DAT($place)} {VERB("hängt")} nichts.
