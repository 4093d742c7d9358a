## Looking

examine-dark = {-esti} tro mallume por vidi {$thing}.
examine = {$actor} {-ekzameni} {$thing}.
examine-plain = {$actor} {-vidi} nenion specialan pri {NOM($thing)}.
examine-vague = {$actor} apenaŭ {-povi} vidi {$thing}.
look_in-dark = {-esti} tro mallume por vidi {$thing}.
look_in-solid = Ne {-ebli} rigardi en {$thing}.
look_in-closed = {$thing} {-esti} {AGREE("fermita", $thing)}.
look_in = {$actor} {-rigardi} en {$thing}.
search-person = {NOM($thing)} ne ŝatus tion.
search-closed = {$thing} {-esti} {AGREE("fermita", $thing)}.
search = {$actor} {-traserĉi} {$thing}.
search-2 = {$actor} {-traserĉi} {$thing} kaj {-trovi} nenion interesan.
look_under = {$actor} {-trovi} nenion interesan sub {NOM($thing)}.
look_behind = {$actor} {-trovi} nenion interesan malantaŭ {NOM($thing)}.
read-dark = {-esti} tro mallume por legi {$thing}.
read = {$actor} {-legi} {$thing}.

## Handling

reach-distant = {$it} {-esti} tro for.
hold-first = {NOM($actor)} ne {-teni} {$it}.
unworn-first = {$actor} {-surhavi} {$it}.
take-self = {NOM($actor)} ne {-povi} porti {$thing}.
take-person = {NOM($thing)} ne ŝatus tion.
take-fixed = {$thing} {-esti} {AGREE("fiksita", $thing)}.
take-held = {NOM($actor)} jam {-havi} {$thing}.
take = {$actor} {-preni} {$thing}.
drop-unheld = {NOM($actor)} ne {-porti} {$thing}.
drop = {$actor} {-lasi} {$thing}.
put_on-unfit = Ne {-ebli} meti ion sur {$support}.
put_on-itself = Ne {-ebli} meti {$thing} sur {$support}.
put_on-there = {NOM($thing)} jam {-esti} sur {NOM($support)}.
put_on = {$actor} {-meti} {$thing} sur {$support}.
put_in-unfit = Ne {-ebli} meti ion en {$box}.
put_in-itself = Ne {-ebli} meti {$thing} en {$box}.
put_in = {$actor} {-meti} {$thing} en {$box}.
push-person = {NOM($thing)} ne ŝatus tion.
push = {$actor} {-puŝi} {$thing}, sen rezulto.
push_to-person = {NOM($thing)} ne ŝatus tion.
push_to-fixed = {$thing} {-esti} {AGREE("fiksita", $thing)}.
push_to-itself = Ne {-ebli} puŝi {$thing} al ĝi mem.
push_to-aloft = Ne {-esti} libera vojo al {NOM($target)}.
push_to-held = {NOM($actor)} unue devus lasi {$thing}.
push_to-raised = {NOM($thing)} devus esti sur la planko.
push_to-there = {NOM($thing)} jam {-esti} ĉe {NOM($target)}.
push_to = {$actor} {-puŝi} {$thing} al {NOM($target)}.
push_way-person = {NOM($thing)} ne ŝatus tion.
push_way-fixed = {$thing} {-esti} {AGREE("fiksita", $thing)}.
push_way-raised = {NOM($thing)} devus esti sur la planko.
push_way-nowhere = {NOM($thing)} ne {-povi} iri tien.
push_way-along = {$actor} {-puŝi} {$thing} antaŭen.
throw-itself = Ne {-ebli} ĵeti {$thing} al ĝi mem.
throw-person = {NOM($target)} ne ŝatus tion.
throw = {$actor} {-ĵeti} {$thing} al {NOM($target)}, sen rezulto.
throw-2 = {$actor} {-ĵeti} {$thing} sur la plankon.
open-unfit = Ne {-ebli} malfermi {$thing}.
open = {$actor} {-malfermi} {$thing}.
close-unfit = Ne {-ebli} fermi {$thing}.
close = {$actor} {-fermi} {$thing}.
wear-unfit = Ne {-ebli} surmeti {$thing}.
wear-already = {NOM($actor)} jam {-surhavi} {$thing}.
wear = {$actor} {-surmeti} {$thing}.
take_off-unworn = {NOM($actor)} ne {-surhavi} {$thing}.
take_off = {$actor} {-demeti} {$thing}.
eat-unfit = Ne {-ebli} manĝi {$thing}.
drink-unfit = Ne {-ebli} trinki {$thing}.

## Going

go-nowhere = {NOM($actor)} ne {-povi} iri tien.
go = {$actor} {-iri} {TOWARD($way)}.
go_to-here = {NOM($actor)} jam {-esti} en {NOM($place)}.
go_to-unknown = {NOM($actor)} ne {-koni} vojon de ĉi tie al {NOM($place)}.
go_to-thing = {$actor} {-paŝi} al {NOM($place)}.
head_for-lost = {NOM($actor)} ne {-koni} vojon de ĉi tie al {NOM($place)}.
enter-unfit = Ne {-ebli} eniri {$place}.
enter-already = {NOM($actor)} jam {-esti} tie.
exit = Nomu direkton por eliri.
wait = La tempo {-pasi}.

## Gestures

say-2 = {$actor} {-diri}: “{$words}”
smell = {$actor} {-flari} {$thing} kaj {-rimarki} nenion strangan.
smell-2 = {$actor} {-flari} la aeron kaj {-rimarki} nenion strangan.
listen = {$actor} {-aŭskulti} {$thing} kaj {-aŭdi} nenion novan.
listen-2 = {$actor} {-aŭskulti} momenton kaj {-aŭdi} nenion novan.
touch-2 = {$actor} {-tuŝi} {$thing} kaj {-senti} nenion strangan.
pull-person = {NOM($thing)} ne ŝatus tion.
pull = {$actor} {-tiri} {$thing}, sen rezulto.
jump = {$actor} {-salti} surloke.
dance-2 = {$actor} {-danci} kelkajn paŝojn.
sing = {$actor} {-kanti} iomete.

## The parser

empty-line = Tajpu ordonon, ekzemple “rigardu” aŭ “helpo”.
long-line = Tiu linio superas la limon de {$limit} bajtoj, do nenio estis farita.
long-chain = Tiu linio superas la limon de {$limit} ordonoj, do la resto ne estis farita.
unknown-verb = Mi ne konas la verbon “{$words}”.
unknown-grammar = Mi konas la verbon “{$verb}”, sed ne komprenis la reston de “{$words}”.
negated = Bone, nenio estas farita.
aborted = Ne gravas.
rest-dropped = Ne farita: “{$words}”
corrected = Mi legas “{$typed}” kiel “{$words}”.
suggestion = Ĉi tie ne estas “{$typed}”. Ĉu vi celis “{$words}”?
not-here = {NOM($actor)} ne {-vidi} “{$words}” ĉi tie.
not-there = {NOM($actor)} ne {-trovi} “{$words}” en aŭ sur {NOM($place)}.
unclear-pronoun = Ne estas klare, kion “{$words}” signifas ĉi tie.
nothing-suitable = {$actor} {-havi} nenion taŭgan por tio.
too-few = {$actor} {-vidi} nur {$count} por “{$words}”.
only-one = Tio eblas nur per unu aĵo samtempe, ne per “{$words}”.
not-offered = {NOM($actor)} ne {-povi} fari tion per “{$words}”.
nothing-happens = Nenio {-okazi}.
verbatim = {$words}
ask-which = {WHICH($thing)} ({$options})?
ask-what = {$command}?

## The game

cancel = Bone.
quit = Ĝis revido.
score = Poentoj: {$score}. Movoj: {$turns}.
help = Diru simple, kion fari: “rigardu”, “ekzamenu la pordon”, “prenu la lampon kaj iru norden”, “inventaro”, “atendu”. Vi povas tajpi “cx” por “ĉ”.

    Pri la ludo mem: “malfaru”, “ripetu”, “poentoj”, “konservu”, “restarigu”, “rekomencu” kaj “ĉesu”.
game-over = La ludo finiĝis. Vi povas malfari, restarigi, rekomenci aŭ ĉesi.
won = Vi venkis! Poentoj: {$score}. Movoj: {$turns}.
lost = Vi malvenkis. Poentoj: {$score}. Movoj: {$turns}.
undone = La lasta movo estas malfarita.
nothing-to-undo = Ne estas movo por malfari.
nothing-to-repeat = Ne estas ordono por ripeti.
nothing-to-correct = Ne estas vorto por korekti.
saved = Konservita kiel {$name}.
restored = Restarigita el {$name}.
file-failed = Tio malsukcesis por “{$name}”: {$cause}. La ludo restas senŝanĝa.
no-files = Ĉi tiu ludo ne povas uzi dosierojn.
untranslated = Ĉi tiu mondo ne havas tradukon en {$wanted}. Ĝi havas: {$languages}.

## Rooms

room-title = {BARE(NOM($room))}
dark-title = Mallumo
dark = {-esti} tute mallume, kaj {NOM($actor)} {-vidi} nenion.
things-here = {$actor} {-vidi} {A($things)}.
things-in = En {NOM($place)} {-esti} {A(NOM($things))}.
things-on = Sur {NOM($place)} {-esti} {A(NOM($things))}.
carrying = {$actor} {-porti} {A($things)}.
wearing = {$actor} {-surhavi} {A($things)}.
empty-handed = {$actor} {-porti} nenion.
nothing-on = Sur {NOM($place)} {-esti} nenio.
things-near = {A($things)} {-stari} ĉe {NOM($place)}.
exits = {$actor} {-povi} iri {TOWARD($ways)}.
