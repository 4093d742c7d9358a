### Write each message under its comment, with the same id. Keep the comment: `wordglass check`
### compares it with the original, and tells you when that has changed.
###
### {$thing} is a name, and {A($thing)}, {DAT($thing)} and the like give it features. {VERB("lemma")}
### agrees with its subject, and {AGREE("lemma", $thing)} with that value. The text of a rule can
### always use $actor, and that of a thing $self too. Indent every line of a message but the first.

## basics.toml

# disobey = {$actor} {-have} no wish to do that.
disobey = {NOM($actor)} не {VERB("хотеть")} этого делать.

## looking.toml

# examine-dark = It {-is} too dark to make out {$thing}.
examine-dark = {VERB("было")} слишком темно, чтобы разглядеть {$thing}.

# examine = {$actor} {-examine} {$thing}.
examine = {$actor} {VERB("осматривать")} {$thing}.

# examine-plain = {$actor} {-see} nothing special about {$thing}.
examine-plain = {NOM($actor)} не {VERB("видеть")} в {PRE($thing)} ничего особенного.

# examine-vague = {$actor} {-cannot} make out much of {$thing}.
examine-vague = {NOM($actor)} не {VERB("мочь")} как следует разглядеть {$thing}.

# examine-openable = {$thing} {-be} open.
examine-openable = {$thing} {VERB("быть")} {AGREE("открыт", $thing)}.

# examine-openable-2 = {$thing} {-be} closed.
examine-openable-2 = {$thing} {VERB("быть")} {AGREE("закрыт", $thing)}.

# examine-device = {$thing} {-be} switched on.
examine-device = {$thing} {VERB("быть")} {AGREE("включён", $thing)}.

# examine-device-2 = {$thing} {-be} switched off.
examine-device-2 = {$thing} {VERB("быть")} {AGREE("выключен", $thing)}.

# Can also use $way
# look_way-dark = It {-is} too dark to see anything.
look_way-dark = {VERB("было")} слишком темно, чтобы что-то разглядеть.

# Can also use $way
# look_way = {$actor} {-see} {$gate} there.
look_way = {$actor} {VERB("видеть")} там {$gate}.

# Can also use $gate
# look_way-2 = A way {-leads} {$way}.
look_way-2 = Отсюда {VERB("можно")} пройти {TOWARD($way)}.

# Can also use $way, $gate
# look_way-3 = {$actor} {-see} nothing of note that way.
look_way-3 = {NOM($actor)} не {VERB("видеть")} в той стороне ничего примечательного.

# look_in-dark = It {-is} too dark to make out {$thing}.
look_in-dark = {VERB("было")} слишком темно, чтобы разглядеть {$thing}.

# look_in-solid = There {-is} no looking inside {$thing}.
look_in-solid = Внутрь {GEN($thing)} {VERB("нельзя")} заглянуть.

# look_in-closed = {$thing} {-be} closed.
look_in-closed = {$thing} {VERB("быть")} {AGREE("закрыт", $thing)}.

# look_in = {$actor} {-look} into {$thing}.
look_in = {$actor} {VERB("заглядывать")} в {$thing}.

# search-person = {$thing} would not care to be searched.
search-person = {NOM($thing)} вряд ли {VERB("позволить")} себя обыскивать.

# search-closed = {$thing} {-be} closed.
search-closed = {$thing} {VERB("быть")} {AGREE("закрыт", $thing)}.

# search = {$actor} {-search} {$thing}.
search = {$actor} {VERB("обыскивать")} {$thing}.

# search-2 = {$actor} {-search} {$thing} and {-find} nothing of interest.
search-2 = {$actor} {VERB("обыскивать")} {$thing} и не {VERB("находить")} ничего интересного.

# look_under = {$actor} {-find} nothing of interest under {$thing}.
look_under = {NOM($actor)} не {VERB("находить")} под {INS($thing)} ничего интересного.

# look_behind = {$actor} {-find} nothing of interest behind {$thing}.
look_behind = {NOM($actor)} не {VERB("находить")} за {INS($thing)} ничего интересного.

# discover = {$actor} {-search} {$thing} and {-find} {A($find)}.
discover = {$actor} {VERB("обыскивать")} {$thing} и {VERB("находить")} {$find}.

# read-dark = It {-is} too dark to read {$thing}.
read-dark = {VERB("было")} слишком темно, чтобы прочитать {$thing}.

# read = {$actor} {-read} {$thing}.
read = {$actor} {VERB("читать")} {$thing}.

## handling.toml

# reach-distant = {$it} {-be} out of reach.
reach-distant = {$it} {VERB("быть")} вне досягаемости.

# Can also use $it
# reach-closed = {$box} {-be} in the way.
reach-closed = Этому {VERB("мешать")} {NOM($box)}.

# hold-first = {$actor} {-be} not holding {$it}.
hold-first = {NOM($actor)} не {VERB("держать")} {$it} в руках.

# unworn-first = {$actor} {-be} wearing {$it}.
unworn-first = {$actor} {VERB("быть")} {AGREE("должен", $actor)} сначала снять {$it}.

# Can also use $it
# footing-first = {$actor} would have to stand on the floor.
footing-first = Для этого {VERB("нужно")} стоять на полу.

# Can also use $source
# take-self = {$actor} {-cannot} carry {$thing}.
take-self = {NOM($actor)} не {VERB("мочь")} взять {$thing} на руки.

# Can also use $source
# take-person = {$thing} would not care to be carried.
take-person = {NOM($thing)} вряд ли {VERB("позволить")} себя носить.

# Can also use $source
# take-part = {$thing} {-be} part of {$whole}.
take-part = {$thing} {VERB("составлять")} часть {GEN($whole)}.

# Can also use $source
# take-fixed = {$thing} {-be} fixed in place.
take-fixed = {ACC($thing)} {VERB("нельзя")} сдвинуть с места.

# Can also use $source
# take-held = {$actor} already {-have} {$thing}.
take-held = {$thing} {VERB("быть")} уже у {GEN($actor)}.

# Can also use $source
# take-owned = {$owner} {-have} {$thing}, and {-be} not letting go.
take-owned = {NOM($owner)} не {VERB("выпускать")} {$thing} из рук.

# Can also use $source
# take-under = {$actor} would have to leave {$thing} first.
take-under = {$actor} {VERB("быть")} {AGREE("должен", $actor)} сначала покинуть {$thing}.

# Can also use $thing, $source
# take-full = {$actor} {-cannot} carry any more.
take-full = {NOM($actor)} не {VERB("мочь")} унести больше.

# Can also use $source
# take = {$actor} {-take} {$thing}.
take = {$actor} {VERB("брать")} {$thing}.

# drop-part = {$thing} {-be} part of {$whole}.
drop-part = {$thing} {VERB("составлять")} часть {GEN($whole)}.

# drop-unheld = {$actor} {-be} not carrying {$thing}.
drop-unheld = У {GEN($actor)} {VERB("нет")} {GEN($thing)}.

# drop = {$actor} {-drop} {$thing}.
drop = {$actor} {VERB("оставлять")} {$thing}.

# Can also use $thing
# put_on-unfit = Nothing {-can} be put on {$support}.
put_on-unfit = На {ACC($support)} ничего {VERB("нельзя")} положить.

# put_on-itself = {$thing} {-cannot} go on {$support}, which would then be on top of itself.
put_on-itself = {ACC($thing)} {VERB("нельзя")} положить на {$support}: вещь не может лежать на самой себе.

# put_on-there = {$thing} {-be} already on {$support}.
put_on-there = {$thing} {VERB("быть")} уже на {LOC($support)}.

# Can also use $thing
# put_on-full = There {-is} no more room on {$support}.
put_on-full = На {LOC($support)} больше {VERB("нет")} места.

# put_on = {$actor} {-put} {$thing} on {$support}.
put_on = {$actor} {VERB("класть")} {$thing} на {$support}.

# Can also use $thing
# put_in-unfit = Nothing {-can} be put in {$box}.
put_in-unfit = В {ACC($box)} ничего {VERB("нельзя")} положить.

# put_in-itself = {$thing} {-cannot} go in {$box}, which would then be inside itself.
put_in-itself = {ACC($thing)} {VERB("нельзя")} положить в {$box}: вещь не может лежать в самой себе.

# put_in-there = {$thing} {-be} already in {$box}.
put_in-there = {$thing} {VERB("быть")} уже в {LOC($box)}.

# Can also use $thing
# put_in-closed = {$box} {-be} closed.
put_in-closed = {$box} {VERB("быть")} {AGREE("закрыт", $box)}.

# Can also use $thing
# put_in-full = There {-is} no more room in {$box}.
put_in-full = В {LOC($box)} больше {VERB("нет")} места.

# put_in = {$actor} {-put} {$thing} in {$box}.
put_in = {$actor} {VERB("класть")} {$thing} в {$box}.

# empty-unfit = {$thing} {-cannot} be emptied.
empty-unfit = {ACC($thing)} {VERB("нельзя")} опустошить.

# empty-owned = {$owner} {-have} {$thing}, and {-be} not letting go.
empty-owned = {NOM($owner)} не {VERB("выпускать")} {$thing} из рук.

# empty-closed = {$thing} {-be} closed.
empty-closed = {$thing} {VERB("быть")} {AGREE("закрыт", $thing)}.

# empty-bare = {$thing} {-hold} nothing to empty out.
empty-bare = В {LOC($thing)} и так ничего {VERB("нет")}.

# push-person = {$thing} would not care to be pushed.
push-person = {NOM($thing)} вряд ли {VERB("позволить")} себя толкать.

# push = {$actor} {-push} {$thing}, to no effect.
push = {$actor} {VERB("толкать")} {$thing}, но ничего не {VERB("происходит")}.

# Can also use $target
# push_to-person = {$thing} would not care to be pushed.
push_to-person = {NOM($thing)} вряд ли {VERB("позволить")} себя толкать.

# Can also use $target
# push_to-fixed = {$thing} {-be} fixed in place.
push_to-fixed = {ACC($thing)} {VERB("нельзя")} сдвинуть с места.

# Can also use $target
# push_to-itself = {$thing} {-cannot} be pushed against itself.
push_to-itself = Вещь нельзя придвинуть к ней самой.

# Can also use $thing
# push_to-aloft = There {-is} no clear path to {$target}.
push_to-aloft = К {DAT($target)} {VERB("нет")} свободного пути.

# Can also use $target
# push_to-shut-in = There {-is} no clear path from {$actor} to {$thing}.
push_to-shut-in = {NOM($actor)} не {VERB("мочь")} добраться до {GEN($thing)}.

# Can also use $target
# push_to-held = {$actor} would have to put {$thing} down first.
push_to-held = {$actor} {VERB("быть")} {AGREE("должен", $actor)} сначала поставить {$thing} на пол.

# Can also use $target
# push_to-raised = {$thing} would have to be on the floor.
push_to-raised = Для этого {$thing} {VERB("быть")} {AGREE("должен", $thing)} стоять на полу.

# push_to-there = {$thing} {-be} already against {$target}.
push_to-there = {NOM($thing)} уже {VERB("стоять")} возле {GEN($target)}.

# push_to = {$actor} {-push} {$thing} against {$target}.
push_to = {$actor} {VERB("придвигать")} {$thing} к {DAT($target)}.

# Can also use $target
# throw-itself = {$thing} {-cannot} be thrown at itself.
throw-itself = Вещь нельзя бросить в неё саму.

# Can also use $thing
# throw-person = {$target} would not care to have things thrown about.
throw-person = {NOM($target)} вряд ли {VERB("позволить")} бросаться вещами.

# throw = {$actor} {-throw} {$thing} at {$target}, to no effect.
throw = {$actor} {VERB("бросать")} {$thing} в {$target}, но ничего не {VERB("происходит")}.

# Can also use $target
# throw-2 = {$actor} {-throw} {$thing} to the floor.
throw-2 = {$actor} {VERB("бросать")} {$thing} на пол.

## locks.toml

# Can also use $key
# open-unfit = {$thing} {-cannot} be opened.
open-unfit = {ACC($thing)} {VERB("нельзя")} открыть.

# Can also use $key
# open-already = {$thing} {-be} already open.
open-already = {$thing} {VERB("быть")} уже {AGREE("открыт", $thing)}.

# Can also use $key
# open-owned = {$owner} {-have} {$thing}, and {-be} not letting go.
open-owned = {NOM($owner)} не {VERB("выпускать")} {$thing} из рук.

# Can also use $key
# open-key = {$thing} {-stay} locked.
open-key = {$thing} {VERB("быть")} по-прежнему {AGREE("заперт", $thing)}.

# Can also use $key
# open-locked = {$thing} {-be} locked.
open-locked = {$thing} {VERB("быть")} {AGREE("заперт", $thing)}.

# Can also use $key
# open-blocked = {$thing} {-will} not open: something {-is} pushed against the other side.
open-blocked = {NOM($thing)} не {VERB("открываться")}: с той стороны что-то {VERB("мешает")}.

# Can also use $key
# open = {$actor} {-open} {$thing}.
open = {$actor} {VERB("открывать")} {$thing}.

# close-unfit = {$thing} {-cannot} be closed.
close-unfit = {ACC($thing)} {VERB("нельзя")} закрыть.

# close-already = {$thing} {-be} already closed.
close-already = {$thing} {VERB("быть")} уже {AGREE("закрыт", $thing)}.

# close-owned = {$owner} {-have} {$thing}, and {-be} not letting go.
close-owned = {NOM($owner)} не {VERB("выпускать")} {$thing} из рук.

# close = {$actor} {-close} {$thing}.
close = {$actor} {VERB("закрывать")} {$thing}.

# Can also use $key
# unlock-unfit = {$thing} {-have} no lock.
unlock-unfit = У {GEN($thing)} {VERB("нет")} замка.

# Can also use $key
# unlock-already = {$thing} {-be} not locked.
unlock-already = {$thing} {VERB("быть")} не {AGREE("заперт", $thing)}.

# Can also use $thing
# unlock-unheld = {$actor} {-be} not holding {$key}.
unlock-unheld = {NOM($actor)} не {VERB("держать")} {$key} в руках.

# unlock-wrong = {$key} {-do} not fit {$thing}.
unlock-wrong = {NOM($key)} не {VERB("подходить")} к {DAT($thing)}.

# unlock = {$actor} {-unlock} {$thing} with {$key}.
unlock = {$actor} {VERB("отпирать")} {$thing} {INS($key)}.

# Can also use $key
# lock-unfit = {$thing} {-have} no lock.
lock-unfit = У {GEN($thing)} {VERB("нет")} замка.

# Can also use $key
# lock-already = {$thing} {-be} already locked.
lock-already = {$thing} {VERB("быть")} уже {AGREE("заперт", $thing)}.

# Can also use $thing
# lock-unheld = {$actor} {-be} not holding {$key}.
lock-unheld = {NOM($actor)} не {VERB("держать")} {$key} в руках.

# lock-wrong = {$key} {-do} not fit {$thing}.
lock-wrong = {NOM($key)} не {VERB("подходить")} к {DAT($thing)}.

# Can also use $key
# lock-open = {$thing} {-be} open.
lock-open = {$thing} {VERB("быть")} {AGREE("открыт", $thing)}.

# lock = {$actor} {-lock} {$thing} with {$key}.
lock = {$actor} {VERB("запирать")} {$thing} {INS($key)}.

## travel.toml

# Can also use $way
# go-nowhere = {$actor} {-cannot} go that way.
go-nowhere = {NOM($actor)} не {VERB("мочь")} туда пройти.

# Can also use $way
# go-seated = {$actor} would have to stand on the floor.
go-seated = Для этого {VERB("нужно")} стоять на полу.

# Can also use $way
# go-closed = The way {-is} shut.
go-closed = Прохода {VERB("нет")}: там закрыто.

# go = {$actor} {-go} {$way}.
go = {$actor} {VERB("идти")} {TOWARD($way)}.

# Can also use $way
# go-arrive = {A($actor)} {-arrive}.
go-arrive = {VERB("приходить")} {NOM($actor)}.

# go_to-here = {$actor} {-be} already in {$place}.
go_to-here = {$actor} {VERB("быть")} уже в {LOC($place)}.

# go_to-unknown = {$actor} {-know} no way from here to {$place}.
go_to-unknown = {NOM($actor)} не {VERB("знать")} дороги отсюда до {GEN($place)}.

# go_to-thing = {$actor} {-step} over to {$place}.
go_to-thing = {$actor} {VERB("подходить")} к {DAT($place)}.

# head_for-lost = {$actor} {-know} no way from here to {$place}.
head_for-lost = {NOM($actor)} не {VERB("знать")} дороги отсюда до {GEN($place)}.

# enter-unfit = There {-is} no getting in or on {$place}.
enter-unfit = Ни в {ACC($place)}, ни на {ACC($place)} {VERB("нельзя")} забраться.

# Can also use $place
# enter-already = {$actor} {-be} there already.
enter-already = {$actor} {VERB("быть")} уже там.

# enter-owned = {$owner} {-have} {$place}, and {-be} not letting go.
enter-owned = {NOM($owner)} не {VERB("выпускать")} {$place} из рук.

# enter-held = {$actor} would have to put {$place} down first.
enter-held = {$actor} {VERB("быть")} {AGREE("должен", $actor)} сначала поставить {$place} на пол.

# Can also use $place
# enter-elsewhere = {$actor} would have to stand on the floor.
enter-elsewhere = Для этого {VERB("нужно")} стоять на полу.

# enter-closed = {$place} {-be} closed.
enter-closed = {$place} {VERB("быть")} {AGREE("закрыт", $place)}.

# enter-full = {$place} {-have} no room to spare.
enter-full = Места уже {VERB("нет")}: {$place} {VERB("быть")} {AGREE("занят", $place)}.

# enter = {$actor} {-get} onto {$place}.
enter = {$actor} {VERB("устраиваться")} на {LOC($place)}.

# enter-2 = {$actor} {-get} into {$place}.
enter-2 = {$actor} {VERB("забираться")} в {$place}.

# get_out-outside = {$actor} {-be} not in or on {$place}.
get_out-outside = {$actor} {VERB("быть")} не в {LOC($place)} и не на {LOC($place)}.

# get_out-closed = {$place} {-be} closed.
get_out-closed = {$place} {VERB("быть")} {AGREE("закрыт", $place)}.

# get_out = {$actor} {-get} off {$place}.
get_out = {$actor} {VERB("слезать")} с {GEN($place)}.

# get_out-2 = {$actor} {-get} out of {$place}.
get_out-2 = {$actor} {VERB("выбираться")} из {GEN($place)}.

# stand = {$actor} {-be} already standing.
stand = {NOM($actor)} уже {VERB("стоять")}.

# exit = There is no one way out of here; name a direction.
exit = Непонятно, куда выходить; назови направление.

# Can also use $way
# push_way-person = {$thing} would not care to be pushed.
push_way-person = {NOM($thing)} вряд ли {VERB("позволить")} себя толкать.

# Can also use $way
# push_way-fixed = {$thing} {-be} fixed in place.
push_way-fixed = {ACC($thing)} {VERB("нельзя")} сдвинуть с места.

# Can also use $way
# push_way-raised = {$thing} would have to be on the floor.
push_way-raised = Для этого {$thing} {VERB("быть")} {AGREE("должен", $thing)} стоять на полу.

# Can also use $way
# push_way-nowhere = {$thing} {-cannot} go that way.
push_way-nowhere = {ACC($thing)} туда {VERB("нельзя")} передвинуть.

# Can also use $way
# push_way-along = {$actor} {-push} {$thing} along.
push_way-along = {$actor} {VERB("передвигать")} {$thing}.

# follow-still = {$person} {-be} not going anywhere.
follow-still = {NOM($person)} никуда не {VERB("собираться")}.

# follow = {$actor} {-fall} in behind {$person}.
follow = {NOM($actor)} теперь {VERB("следовать")} за {INS($person)}.

# Can also use $person
# stay = {$actor} {-stay} put.
stay = {$actor} {VERB("оставаться")} на месте.

# Can also use $event
# wait = Time {-passes}.
wait = Время {VERB("идёт")}.

## gear.toml

# wear-unfit = {$thing} {-cannot} be worn.
wear-unfit = {ACC($thing)} {VERB("нельзя")} надеть.

# wear-already = {$actor} {-be} already wearing {$thing}.
wear-already = {$thing} {VERB("быть")} уже на {LOC($actor)}.

# wear = {$actor} {-put} on {$thing}.
wear = {$actor} {VERB("надевать")} {$thing}.

# take_off-unworn = {$actor} {-be} not wearing {$thing}.
take_off-unworn = На {LOC($actor)} {VERB("нет")} {GEN($thing)}.

# take_off = {$actor} {-take} off {$thing}.
take_off = {$actor} {VERB("снимать")} {$thing}.

# eat-unfit = {$thing} {-be} plainly not for eating.
eat-unfit = {NOM($thing)} явно не {VERB("годиться")} в пищу.

# eat = {$actor} {-eat} {$thing}.
eat = {$actor} {VERB("съедать")} {$thing}.

# drink-unfit = {$thing} {-be} plainly not for drinking.
drink-unfit = {NOM($thing)} явно не {VERB("годиться")} для питья.

# drink-owned = {$owner} {-have} {$thing}, and {-be} not letting go.
drink-owned = {NOM($owner)} не {VERB("выпускать")} {$thing} из рук.

# drink = {$actor} {-drink} {$thing}.
drink = {$actor} {VERB("выпивать")} {$thing}.

# switch_on-unfit = {$thing} {-cannot} be switched on.
switch_on-unfit = {ACC($thing)} {VERB("нельзя")} включить.

# switch_on-already = {$thing} {-be} already on.
switch_on-already = {$thing} {VERB("быть")} уже {AGREE("включён", $thing)}.

# switch_on-owned = {$owner} {-have} {$thing}, and {-be} not letting go.
switch_on-owned = {NOM($owner)} не {VERB("выпускать")} {$thing} из рук.

# switch_on = {$actor} {-switch} on {$thing}.
switch_on = {$actor} {VERB("включать")} {$thing}.

# switch_off-unfit = {$thing} {-cannot} be switched off.
switch_off-unfit = {ACC($thing)} {VERB("нельзя")} выключить.

# switch_off-already = {$thing} {-be} already off.
switch_off-already = {$thing} {VERB("быть")} уже {AGREE("выключен", $thing)}.

# switch_off-owned = {$owner} {-have} {$thing}, and {-be} not letting go.
switch_off-owned = {NOM($owner)} не {VERB("выпускать")} {$thing} из рук.

# switch_off = {$actor} {-switch} off {$thing}.
switch_off = {$actor} {VERB("выключать")} {$thing}.

# use = It is not clear how {$actor} would use {$thing} on {$target}; say what to do.
use = Непонятно, как применить {$thing} к {DAT($target)}; скажи точнее, что сделать.

# Can also use $target
# use-2 = It is not clear how {$actor} would use {$thing}; say what to do.
use-2 = Непонятно, как использовать {$thing}; скажи точнее, что сделать.

## talk.toml

# Can also use $order
# order-deaf = {$person} {-take} no orders.
order-deaf = {NOM($person)} не {VERB("выполнять")} приказов.

# Can also use $thing
# give-lifeless = {$person} {-cannot} be given anything.
give-lifeless = {DAT($person)} ничего {VERB("нельзя")} дать.

# Can also use $thing, $person
# give-self = {$actor} would be no better off.
give-self = {DAT($actor)} это ничего не {VERB("даёт")}.

# give-has = {$person} already {-have} {$thing}.
give-has = {$thing} {VERB("быть")} уже у {GEN($person)}.

# give-unwanted = {$person} {-do} not want {$thing}.
give-unwanted = {NOM($person)} не {VERB("хотеть")} брать {$thing}.

# Can also use $thing
# give-full = {$person} {-cannot} carry any more.
give-full = {NOM($person)} не {VERB("мочь")} унести больше.

# give = {$actor} {-give} {$thing} to {$person}.
give = {$actor} {VERB("отдавать")} {$thing} {DAT($person)}.

# Can also use $thing
# ask_for-lifeless = There {-is} no use in asking {$person} for anything.
ask_for-lifeless = Просить что-то у {GEN($person)} {VERB("было")} бесполезно.

# ask_for-lacking = {$person} {-do} not have {$thing} to give.
ask_for-lacking = У {GEN($person)} {VERB("нет")} {GEN($thing)}.

# ask_for-kept = {$person} would rather keep {$thing}.
ask_for-kept = {NOM($person)} не {VERB("хотеть")} отдавать {$thing}.

# Can also use $person, $thing
# ask_for-shut = {$box} {-be} in the way.
ask_for-shut = Этому {VERB("мешать")} {NOM($box)}.

# Can also use $person, $thing
# ask_for-full = {$actor} {-cannot} carry any more.
ask_for-full = {NOM($actor)} не {VERB("мочь")} унести больше.

# ask_for = {$person} {-give} {$thing} to {$actor}.
ask_for = {$person} {VERB("отдавать")} {DAT($actor)} {$thing}.

# Can also use $thing
# show-lifeless = {$person} {-cannot} be shown anything.
show-lifeless = {DAT($person)} ничего {VERB("нельзя")} показать.

# show = {$person} {-glance} at {$thing} without much interest.
show = {$person} {VERB("смотреть")} на {$thing} без особого интереса.

# Can also use $topic
# ask-lifeless = There {-is} no use in talking to {$person}.
ask-lifeless = Разговаривать с {INS($person)} {VERB("было")} бесполезно.

# Can also use $topic
# ask = {$person} {-have} nothing to say about that.
ask = {DAT($person)} {VERB("было")} нечего об этом сказать.

# Can also use $topic
# tell-lifeless = There {-is} no use in talking to {$person}.
tell-lifeless = Разговаривать с {INS($person)} {VERB("было")} бесполезно.

# Can also use $topic
# tell = {$person} {-show} no interest in that.
tell = {NOM($person)} не {VERB("проявлять")} к этому интереса.

# greet-lifeless = There {-is} no use in talking to {$person}.
greet-lifeless = Разговаривать с {INS($person)} {VERB("было")} бесполезно.

# greet = {$actor} {-greet} {$person}.
greet = {$actor} {VERB("здороваться")} с {INS($person)}.

# introduce-lifeless = There {-is} no use in talking to {$person}.
introduce-lifeless = Разговаривать с {INS($person)} {VERB("было")} бесполезно.

# introduce = {$actor} {-introduce} {REFLEXIVE($actor)} to {$person}.
introduce = {$actor} {VERB("представляться")} {DAT($person)}.

# introduce-answer = {$actor} now {-know} {$person} by name.
introduce-answer = Теперь {$actor} {VERB("знать")} {$person} по имени.

# say = {$actor} {-say} to {$person}, “{$words}”
say = {$actor} {VERB("говорить")} {DAT($person)}: «{$words}»

# Can also use $person
# say-2 = {$actor} {-say}, “{$words}”
say-2 = {$actor} {VERB("говорить")}: «{$words}»

# shout = {$actor} {-shout} to {$person}, “{$words}”
shout = {$actor} {VERB("кричать")} {DAT($person)}: «{$words}»

# Can also use $person
# shout-2 = {$actor} {-shout}, “{$words}”
shout-2 = {$actor} {VERB("кричать")}: «{$words}»

# whisper = {$actor} {-whisper} to {$person}, “{$words}”
whisper = {$actor} {VERB("шептать")} {DAT($person)}: «{$words}»

## system.toml

# cancel = All right.
cancel = Хорошо.

# quit = Goodbye.
quit = До свидания.

# score = The score is {$score}, after {$turns ->
#         [one] one turn
#        *[other] {$turns} turns
#     }.
score = Счёт: {$score} за {$turns} {$turns ->
        [one] ход
        [few] хода
       *[many] ходов
    }.

# verbosity = Places are always described in full.
verbosity = Места всегда описываются полностью.

# version = This game runs on Wordglass.
version = Эта игра работает на Wordglass.

# help = Say what to do in plain words: “look”, “examine the door”, “take the lamp and go north”, “put everything but the key in the box”, “ask Bob about the book”, “Alice and Bob, go down”. For short there are “l”, “x”, “i” for what is carried, “z” to wait, and “n”, “e”, “u” and the like. “Go to” leads back to any place already seen.
#
#     About the game itself: “undo”, “again”, “oops” and the right word, “score”, “save” and “restore” with or without a name, “transcript”, “restart” and “quit”.
help = Пиши простыми словами, что сделать: «осмотрись», «осмотри дверь», «возьми лампу и иди на север», «положи всё, кроме ключа, в коробку», «спроси Боба о книге», «Алиса и Боб, идите вниз». Годится и неопределённая форма: «взять лампу». Есть сокращения: «о» — осмотреться, «осм» — осмотреть, «инв» — что у тебя с собой, «ж» — ждать, а также «с», «ю», «з», «в» для сторон света. «Иди в» с названием места приведёт туда, где тебе уже случалось бывать.

    О самой игре: «отменить», «повторить», «ой» и верное слово, «счёт», «сохранить» и «загрузить» с именем или без, «протокол», «заново» и «конец».

## gestures.toml

# Can also use $tool
# dig = Digging in {$thing} would achieve nothing.
dig = Копать {ACC($thing)} {VERB("было")} незачем.

## gestures-senses.toml

# smell = {$actor} {-sniff} {$thing} and {-notice} nothing unusual.
smell = {$actor} {VERB("нюхать")} {$thing} и не {VERB("замечать")} ничего необычного.

# Can also use $thing
# smell-2 = {$actor} {-sniff} the air and {-notice} nothing unusual.
smell-2 = {$actor} {VERB("принюхиваться")} и не {VERB("замечать")} ничего необычного.

# listen = {$actor} {-listen} to {$thing} and {-learn} nothing new.
listen = {$actor} {VERB("слушать")} {$thing} и не {VERB("узнавать")} ничего нового.

# Can also use $thing
# listen-2 = {$actor} {-listen} for a moment and {-learn} nothing new.
listen-2 = {$actor} {VERB("прислушиваться")} и не {VERB("узнавать")} ничего нового.

# touch = {$actor} {-touch} {$thing} with {$tool}, to no effect.
touch = {$actor} {VERB("трогать")} {$thing} {INS($tool)}, но ничего не {VERB("происходит")}.

# Can also use $tool
# touch-2 = {$actor} {-touch} {$thing} and {-feel} nothing unusual.
touch-2 = {$actor} {VERB("трогать")} {$thing} и не {VERB("чувствовать")} ничего необычного.

# taste-person = {$thing} would not care to be tasted.
taste-person = {NOM($thing)} вряд ли {VERB("позволить")} пробовать себя на вкус.

# taste = {$actor} {-taste} {$thing} and {-notice} nothing unusual.
taste = {$actor} {VERB("пробовать")} {$thing} на вкус и не {VERB("замечать")} ничего необычного.

# look_through-dark = It {-is} too dark to make out {$thing}.
look_through-dark = {VERB("было")} слишком темно, чтобы разглядеть {$thing}.

# look_through = {$actor} {-look} through {$thing} and {-see} nothing new.
look_through = {$actor} {VERB("смотреть")} сквозь {$thing} и не {VERB("видеть")} ничего нового.

# look_through-2 = {$actor} {-can} see nothing through {$thing}.
look_through-2 = {NOM($actor)} ничего не {VERB("видеть")} сквозь {$thing}.

# reach_in = There {-is} no reaching inside {$thing}.
reach_in = Внутрь {GEN($thing)} {VERB("нельзя")} просунуть руку.

# Can also use $topic
# consult = {$actor} {-find} nothing about that in {$thing}.
consult = {NOM($actor)} ничего не {VERB("находить")} об этом в {LOC($thing)}.

# Can also use $place
# find = {$thing} {-be} right here.
find = {$thing} {VERB("быть")} прямо здесь.

# find-2 = {$place} {-have} {$thing}.
find-2 = {$thing} {VERB("быть")} у {GEN($place)}.

# find-3 = {$thing} {-be} on {$place}.
find-3 = {$thing} {VERB("быть")} на {LOC($place)}.

# find-4 = {$thing} {-be} in {$place}.
find-4 = {$thing} {VERB("быть")} в {LOC($place)}.

# count = Counting {$thing} would settle nothing.
count = Пересчитывать {ACC($thing)} {VERB("было")} незачем.

# measure = Measuring {$thing} would settle nothing.
measure = Измерять {ACC($thing)} {VERB("было")} незачем.

## gestures-force.toml

# Can also use $tool
# attack = Attacking {$thing} would only make matters worse.
attack = Нападение на {$thing} только ухудшило бы дело.

# Can also use $tool
# hit = Hitting {$thing} would do no good.
hit = Бить {ACC($thing)} {VERB("было")} бесполезно.

# kick = Kicking {$thing} would do no good.
kick = Пинать {ACC($thing)} {VERB("было")} бесполезно.

# Can also use $tool
# break = Breaking {$thing} would help no one.
break = Ломать {ACC($thing)} {VERB("было")} ни к чему.

# Can also use $tool
# cut = Cutting {$thing} would help no one.
cut = Резать {ACC($thing)} {VERB("было")} ни к чему.

# tear = Tearing {$thing} would help no one.
tear = Рвать {ACC($thing)} {VERB("было")} ни к чему.

# Can also use $tool
# pierce = Making a hole in {$thing} would help no one.
pierce = Дырявить {ACC($thing)} {VERB("было")} ни к чему.

# bend = {$thing} {-be} best left in that shape.
bend = Гнуть {ACC($thing)} {VERB("было")} незачем.

# Can also use $tool
# pry = {$thing} {-will} not yield to force.
pry = {NOM($thing)} не {VERB("поддаваться")}.

# Can also use $tool
# burn = Setting fire to {$thing} would be reckless.
burn = Поджигать {$thing} было бы безрассудно.

# Can also use $tool
# melt = {$thing} {-show} no sign of melting.
melt = {NOM($thing)} и не {VERB("думать")} плавиться.

# shoot = Shooting at {$thing} with {$tool} would only make matters worse.
shoot = Выстрел в {$thing} из {GEN($tool)} только ухудшил бы дело.

# Can also use $tool
# shoot-2 = There {-is} no call for shooting {$thing}.
shoot-2 = Стрелять в {ACC($thing)} {VERB("нет")} причин.

# Can also use $way
# throw_way = Throwing {$thing} that way would achieve nothing.
throw_way = Бросать {$thing} в ту сторону {VERB("было")} незачем.

# throw_over = There {-is} nothing to gain by throwing {$thing} past {$target}.
throw_over = Бросать {$thing} мимо {GEN($target)} {VERB("было")} незачем.

## gestures-fiddling.toml

# pull-person = {$thing} would not care to be pulled.
pull-person = {NOM($thing)} вряд ли {VERB("позволить")} себя тянуть.

# pull = {$actor} {-pull} {$thing}, to no effect.
pull = {$actor} {VERB("тянуть")} {$thing}, но ничего не {VERB("происходит")}.

# Can also use $tool
# turn-person = {$thing} would not care to be turned.
turn-person = {NOM($thing)} вряд ли {VERB("позволить")} себя вертеть.

# Can also use $tool
# turn = {$actor} {-try} turning {$thing}, to no effect.
turn = {$actor} {VERB("пробовать")} повернуть {$thing}, но ничего не {VERB("происходит")}.

# turn_over = {$thing} {-be} best left this way up.
turn_over = Переворачивать {ACC($thing)} {VERB("было")} незачем.

# Can also use $setting
# set = {$thing} {-cannot} be set to that.
set = {ACC($thing)} {VERB("нельзя")} так настроить.

# adjust = {$thing} {-need} no adjusting.
adjust = {NOM($thing)} не {VERB("нуждаться")} в настройке.

# Can also use $tool
# lift = Raising {$thing} would achieve nothing.
lift = Приподнимать {ACC($thing)} {VERB("было")} незачем.

# Can also use $target
# lower = Lowering {$thing} would achieve nothing.
lower = Опускать {ACC($thing)} {VERB("было")} незачем.

# move_with = {$tool} would be no help in moving {$thing}.
move_with = Сдвинуть {$thing} {INS($tool)} {VERB("нельзя")}.

# put_under = There {-is} no good place for {$thing} under {$target}.
put_under = Под {INS($target)} {VERB("нет")} подходящего места для {GEN($thing)}.

# put_behind = There {-is} no good place for {$thing} behind {$target}.
put_behind = За {INS($target)} {VERB("нет")} подходящего места для {GEN($thing)}.

# put_through = {$thing} {-will} not go through {$target}.
put_through = {NOM($thing)} не {VERB("проходить")} сквозь {$target}.

# cover = Covering {$thing} with {$tool} would achieve nothing.
cover = Накрывать {$thing} {INS($tool)} {VERB("было")} незачем.

# squeeze-person = {$thing} would not care to be squeezed.
squeeze-person = {NOM($thing)} вряд ли {VERB("позволить")} себя тискать.

# squeeze = {$actor} {-squeeze} {$thing}, to no effect.
squeeze = {$actor} {VERB("сжимать")} {$thing}, но ничего не {VERB("происходит")}.

# Can also use $tool
# rub-person = {$thing} would not care to be rubbed.
rub-person = {NOM($thing)} вряд ли {VERB("позволить")} себя тереть.

# Can also use $tool
# rub = {$actor} {-rub} {$thing}, to no effect.
rub = {$actor} {VERB("протирать")} {$thing}, но ничего не {VERB("происходит")}.

# shake-person = {$thing} would not care to be shaken.
shake-person = {NOM($thing)} вряд ли {VERB("позволить")} себя трясти.

# shake = {$actor} {-shake} {$thing}, and nothing {-comes} loose.
shake = {$actor} {VERB("встряхивать")} {$thing}, но ничего не {VERB("происходит")}.

# Can also use $target
# wave_thing = {$actor} {-wave} {$thing} about, to no effect.
wave_thing = {$actor} {VERB("взмахивать")} {INS($thing)}, но ничего не {VERB("происходит")}.

# swing = Swinging {$thing} would achieve nothing.
swing = Раскачивать {ACC($thing)} {VERB("было")} незачем.

# point = {$actor} {-point} {$tool} at {$thing}.
point = {$actor} {VERB("направлять")} {$tool} на {$thing}.

# Can also use $tool
# point-2 = {$actor} {-point} at {$thing}.
point-2 = {$actor} {VERB("указывать")} на {$thing}.

# knock-person = {$thing} would not care to be knocked on.
knock-person = {NOM($thing)} вряд ли {VERB("позволить")} по себе стучать.

# knock = {$actor} {-knock} on {$thing}, and there {-is} no answer.
knock = {$actor} {VERB("стучать")} по {DAT($thing)}, но ответа {VERB("нет")}.

# ring = {$actor} {-can} get no ring out of {$thing}.
ring = {NOM($actor)} не {VERB("мочь")} извлечь из {GEN($thing)} ни звука.

# blow = {$actor} {-blow} on {$thing}, to no effect.
blow = {$actor} {VERB("дуть")} на {$thing}, но ничего не {VERB("происходит")}.

# play = {$thing} {-be} not for playing.
play = {NOM($thing)} не {VERB("годиться")} для игры.

# wind = {$thing} {-cannot} be wound.
wind = {ACC($thing)} {VERB("нельзя")} ни завести, ни смотать.

# fold = There {-is} no need to fold {$thing}.
fold = Складывать {ACC($thing)} {VERB("было")} незачем.

# unfold = {$thing} {-cannot} be unfolded.
unfold = {ACC($thing)} {VERB("нельзя")} развернуть.

# Can also use $tool
# inflate = {$thing} {-cannot} be inflated.
inflate = {ACC($thing)} {VERB("нельзя")} надуть.

# deflate = {$thing} {-cannot} be deflated.
deflate = Из {GEN($thing)} {VERB("нельзя")} выпустить воздух.

# Can also use $words
# type_on = Nothing {-can} be typed on {$thing}.
type_on = На {LOC($thing)} ничего {VERB("нельзя")} набрать.

# Can also use $words
# type = {$actor} {-have} nothing at hand to enter that on.
type = {DAT($actor)} {VERB("было")} не на чем это набрать.

## gestures-fastening.toml

# tie = Tying {$thing} to {$target} would achieve nothing.
tie = Привязывать {$thing} к {DAT($target)} {VERB("было")} незачем.

# Can also use $target
# tie-2 = Tying {$thing} up would achieve nothing.
tie-2 = Связывать {ACC($thing)} {VERB("было")} незачем.

# Can also use $target
# untie = {$thing} {-be} not tied to anything.
untie = {NOM($thing)} ни к чему не {VERB("быть")} {AGREE("привязан", $thing)}.

# attach = {$thing} {-cannot} be attached to {$target}.
attach = {ACC($thing)} {VERB("нельзя")} прикрепить к {DAT($target)}.

# Can also use $target
# detach = {$thing} {-cannot} be detached from anything.
detach = {ACC($thing)} {VERB("было")} не от чего отсоединять.

# Can also use $target
# fasten = {$thing} {-have} nothing that {-needs} fastening.
fasten = На {LOC($thing)} {VERB("было")} нечего застёгивать.

# Can also use $target
# unfasten = {$thing} {-have} nothing that {-needs} unfastening.
unfasten = На {LOC($thing)} {VERB("было")} нечего расстёгивать.

# Can also use $target
# plug = {$thing} {-cannot} be plugged in.
plug = {ACC($thing)} {VERB("нельзя")} подключить.

# Can also use $target
# unplug = {$thing} {-be} not plugged in.
unplug = {NOM($thing)} ни к чему не {VERB("быть")} {AGREE("подключён", $thing)}.

# Can also use $tool, $target
# screw = {$thing} {-have} nothing to tighten.
screw = В {LOC($thing)} {VERB("было")} нечего завинчивать.

# Can also use $tool
# unscrew = {$thing} {-have} nothing to unscrew.
unscrew = В {LOC($thing)} {VERB("было")} нечего отвинчивать.

# Can also use $tool
# repair = {$actor} {-see} nothing to mend in {$thing}.
repair = {NOM($actor)} не {VERB("видеть")}, что в {LOC($thing)} чинить.

# dismantle = {$thing} {-be} best left in one piece.
dismantle = Разбирать {ACC($thing)} {VERB("было")} незачем.

## gestures-chores.toml

# fill = {$thing} {-cannot} be filled from {$source}.
fill = {ACC($thing)} {VERB("нельзя")} наполнить из {GEN($source)}.

# Can also use $source
# fill-2 = {$actor} {-have} nothing to fill {$thing} with.
fill-2 = {DAT($actor)} {VERB("было")} нечем наполнить {$thing}.

# pour = Emptying {$thing} over {$target} would only make a mess.
pour = Вылить {$thing} на {$target} значило бы только развести грязь.

# Can also use $target
# pour-2 = Pouring {$thing} out would only make a mess.
pour-2 = Вылить {$thing} значило бы только развести грязь.

# Can also use $tool
# water = {$thing} {-be} better off dry.
water = Мочить {ACC($thing)} {VERB("было")} незачем.

# dip = Dipping {$thing} in {$target} would achieve nothing.
dip = Окунать {$thing} в {ACC($target)} {VERB("было")} незачем.

# mix = {$thing} {-will} not mix with {$target}.
mix = {ACC($thing)} {VERB("нельзя")} смешать с {INS($target)}.

# Can also use $target
# mix-2 = {$thing} {-need} no stirring.
mix-2 = Размешивать {ACC($thing)} {VERB("было")} незачем.

# Can also use $tool
# clean = {$thing} {-be} clean enough.
clean = {$thing} {VERB("быть")} и так достаточно {AGREE("чист", $thing)}.

# Can also use $tool
# dry = {$thing} {-need} no drying.
dry = {NOM($thing)} не {VERB("нуждаться")} в сушке.

# Can also use $tool
# oil = {$thing} {-need} no oiling.
oil = {NOM($thing)} не {VERB("нуждаться")} в смазке.

# Can also use $tool
# sharpen = {$thing} {-need} no sharpening.
sharpen = {NOM($thing)} не {VERB("нуждаться")} в заточке.

# Can also use $tool
# cook = Heating {$thing} would be no improvement.
cook = Нагревать {ACC($thing)} {VERB("было")} незачем.

# Can also use $tool
# paint = {$thing} {-need} no decorating.
paint = {NOM($thing)} не {VERB("нуждаться")} в украшении.

# Can also use $tool, $words
# write = {$thing} {-be} best left unmarked.
write = Писать на {LOC($thing)} {VERB("было")} незачем.

# Can also use $target
# bury = There {-is} no reason to put {$thing} out of sight.
bury = Прятать {ACC($thing)} {VERB("нет")} причин.

## gestures-body.toml

# jump = {$actor} {-jump} and {-land} in the same place.
jump = {$actor} {VERB("подпрыгивать")} на месте.

# jump_over = There {-is} nothing to gain by jumping over {$thing}.
jump_over = Прыгать через {ACC($thing)} {VERB("было")} незачем.

# climb = {$thing} {-cannot} be climbed.
climb = На {ACC($thing)} {VERB("нельзя")} влезть.

# climb_down = There {-is} no way down {$thing}.
climb_down = По {DAT($thing)} {VERB("нельзя")} спуститься.

# cross = {$thing} {-offer} no way across.
cross = Через {ACC($thing)} {VERB("нельзя")} перебраться.

# ride = {$thing} {-will} not go anywhere like that.
ride = На {LOC($thing)} так никуда {VERB("нельзя")} уехать.

# Can also use $way
# swim = There {-is} no swimming in {$thing}.
swim = В {LOC($thing)} {VERB("нельзя")} плавать.

# Can also use $thing, $way
# swim-2 = There {-is} nowhere here for {$actor} to swim.
swim-2 = {DAT($actor)} здесь {VERB("было")} негде плавать.

# Can also use $way
# fly = {$actor} {-cannot} fly.
fly = {NOM($actor)} не {VERB("уметь")} летать.

# hide = {$thing} would make a poor hiding place.
hide = Из {GEN($thing)} вышло бы плохое укрытие.

# Can also use $thing
# hide-2 = {$actor} {-see} no good place to hide.
hide-2 = {NOM($actor)} не {VERB("видеть")}, где здесь спрятаться.

# lean = {$actor} {-lean} on {$thing} for a moment.
lean = {NOM($actor)} ненадолго {VERB("прислоняться")} к {DAT($thing)}.

# Can also use $thing
# kneel = {$actor} {-crouch} for a moment.
kneel = {NOM($actor)} ненадолго {VERB("приседать")}.

# stretch = {$actor} {-stretch}.
stretch = {$actor} {VERB("потягиваться")}.

# dance = {$actor} {-dance} a few steps around {$person}.
dance = {$actor} {VERB("пританцовывать")} вокруг {GEN($person)}.

# Can also use $person
# dance-2 = {$actor} {-dance} a few steps.
dance-2 = {$actor} {VERB("пританцовывать")}.

# Can also use $thing
# sleep = {$actor} {-be} too wide awake to sleep.
sleep = {NOM($actor)} совсем не {VERB("хотеть")} спать.

# wake_up = {$actor} {-be} awake already.
wake_up = {NOM($actor)} и так не {VERB("спать")}.

# breathe = {$actor} {-take} a deep breath.
breathe = {$actor} {VERB("делать")} глубокий вдох.

# yawn = {$actor} {-yawn}.
yawn = {$actor} {VERB("зевать")}.

# cough = {$actor} {-cough}.
cough = {$actor} {VERB("кашлять")}.

# Can also use $topic
# think = {$actor} {-think} for a while, and no new idea {-comes}.
think = {$actor} {VERB("задумываться")}, но новых мыслей {VERB("нет")}.

# Can also use $topic
# pray = {$actor} {-pray}, and no answer {-comes}.
pray = {$actor} {VERB("молиться")}, но ответа {VERB("нет")}.

# Can also use $words
# sing = {$actor} {-sing} a few bars.
sing = {$actor} {VERB("напевать")} несколько тактов.

# whistle = {$actor} {-whistle} a few notes.
whistle = {$actor} {VERB("насвистывать")} несколько нот.

# yell = {$actor} {-let} out a yell.
yell = {$actor} {VERB("издавать")} вопль.

# Can also use $words
# cast = {$actor} {-know} no such magic.
cast = {NOM($actor)} не {VERB("знать")} таких чар.

# xyzzy = That word {-has} no power here.
xyzzy = Здесь у этого слова {VERB("нет")} силы.

## gestures-social.toml

# yes = {$actor} {-agree}, though nobody asked.
yes = {$actor} {VERB("соглашаться")}, хотя никто не спрашивал.

# no = {$actor} {-disagree}, though nobody asked.
no = {$actor} {VERB("возражать")}, хотя никто не спрашивал.

# sorry = {$actor} {-beg} pardon of {$person}.
sorry = {$actor} {VERB("извиняться")} перед {INS($person)}.

# Can also use $person
# sorry-2 = {$actor} {-offer} an apology.
sorry-2 = {$actor} {VERB("извиняться")}.

# thank = {$actor} {-offer} {$person} a few warm words.
thank = {$actor} {VERB("говорить")} {DAT($person)} несколько тёплых слов.

# goodbye = {$actor} {-say} goodbye to {$person}.
goodbye = {$actor} {VERB("прощаться")} с {INS($person)}.

# Can also use $person
# goodbye-2 = {$actor} {-say} goodbye.
goodbye-2 = {$actor} {VERB("прощаться")}.

# call = {$actor} {-call} to {$person}.
call = {$actor} {VERB("окликать")} {$person}.

# wave = {$actor} {-wave} to {$person}.
wave = {$actor} {VERB("махать")} {DAT($person)} рукой.

# Can also use $person
# wave-2 = {$actor} {-wave}.
wave-2 = {$actor} {VERB("махать")} рукой.

# nod = {$actor} {-nod} to {$person}.
nod = {$actor} {VERB("кивать")} {DAT($person)}.

# Can also use $person
# nod-2 = {$actor} {-nod}.
nod-2 = {$actor} {VERB("кивать")}.

# shrug = {$actor} {-shrug}.
shrug = {$actor} {VERB("пожимать")} плечами.

# bow = {$actor} {-bow} to {$person}.
bow = {$actor} {VERB("кланяться")} {DAT($person)}.

# Can also use $person
# bow-2 = {$actor} {-bow}.
bow-2 = {$actor} {VERB("кланяться")}.

# smile = {$actor} {-smile} at {$person}.
smile = {$actor} {VERB("улыбаться")} {DAT($person)}.

# Can also use $person
# smile-2 = {$actor} {-smile}.
smile-2 = {$actor} {VERB("улыбаться")}.

# laugh = {$actor} {-laugh} at {$person}.
laugh = {$actor} {VERB("смеяться")} над {INS($person)}.

# Can also use $person
# laugh-2 = {$actor} {-laugh}.
laugh-2 = {$actor} {VERB("смеяться")}.

# cry = {$actor} {-give} way to gloom for a moment.
cry = {NOM($actor)} ненадолго {VERB("поддаваться")} унынию.

# clap = {$actor} {-clap}.
clap = {$actor} {VERB("хлопать")} в ладоши.

# curse = {$actor} {-mutter} something rude.
curse = {$actor} {VERB("ругаться")} вполголоса.

# insult = Insulting {$person} would win no friends.
insult = Оскорблять {$person} — плохой способ завести друзей.

# Can also use $tool
# threaten = Threatening {$person} would win no friends.
threaten = Угрожать {DAT($person)} — плохой способ завести друзей.

# kiss = This {-is} not the moment to kiss {$person}.
kiss = {VERB("было")} не время целовать {$person}.

# hug = This {-is} not the moment to hug {$person}.
hug = {VERB("было")} не время обнимать {$person}.

# pat = {$actor} {-pat} {$thing}.
pat = {$actor} {VERB("гладить")} {$thing}.

# shake_hands-lifeless = There {-is} no shaking hands with {$person}.
shake_hands-lifeless = {DAT($person)} {VERB("нельзя")} пожать руку.

# shake_hands = {$actor} {-shake} hands with {$person}.
shake_hands = {$actor} {VERB("пожимать")} руку {DAT($person)}.

# wake = {$person} {-be} not asleep.
wake = {NOM($person)} не {VERB("спать")}.

# Can also use $thing
# feed = {$person} {-show} no sign of hunger.
feed = {NOM($person)}, похоже, не {VERB("хотеть")} есть.

# assist = {$person} {-need} no help just now.
assist = {NOM($person)} не {VERB("нуждаться")} в помощи.

# Can also use $person, $tool
# buy = {$thing} {-be} not for sale.
buy = {NOM($thing)} не {VERB("продаваться")}.

# Can also use $person, $price
# sell = Nobody {-is} offering to buy {$thing}.
sell = Покупателей на {ACC($thing)} {VERB("нет")}.

# Can also use $thing
# pay = {$actor} {-owe} nothing to {$person}.
pay = {NOM($actor)} ничего не {VERB("быть")} {AGREE("должен", $actor)} {DAT($person)}.

## messages.ftl

# empty-line = Type a command, such as “look” or “help”.
empty-line = Введи команду, например «осмотрись» или «помощь».

# long-line = That line is longer than the limit of {$limit} bytes, so none of it was carried out.
long-line = Строка длиннее предела в {$limit} {$limit ->
        [few] байта
       *[other] байт
    }, поэтому ничего не выполнено.

# long-chain = That line passed the limit of {$limit} commands, so the rest was not carried out.
long-chain = В строке слишком много команд (предел — {$limit}), поэтому остальные не выполнены.

# deep-phrase = That names more than {$limit} places or owners in a row, which is the limit.
deep-phrase = Здесь слишком много мест или владельцев подряд (предел — {$limit}).

# deep-order = That puts more than {$limit} orders inside one another, which is the limit.
deep-order = Здесь слишком много приказов, вложенных друг в друга (предел — {$limit}).

# unknown-verb = “{$words}” is not a verb that I know.
unknown-verb = Я не знаю глагола «{$words}».

# unknown-grammar = I know the verb “{$verb}”, but could not follow the rest of “{$words}”.
unknown-grammar = Я знаю глагол «{$verb}», но не понимаю остального в «{$words}».

# negated = All right, nothing is done.
negated = Хорошо, ничего не делаем.

# aborted = Never mind.
aborted = Ладно, забудем.

# rest-dropped = Not carried out: “{$words}”
rest-dropped = Не выполнено: «{$words}»

# corrected = Reading “{$typed}” as “{$words}”.
corrected = Читаю «{$typed}» как «{$words}».

# suggestion = There is no “{$typed}” here. Did you mean “{$words}”?
suggestion = Слово «{$typed}» здесь ни к чему не подходит. Может быть, «{$words}»?

# not-here = {$actor} {-cannot} see any “{$words}” here.
not-here = {NOM($actor)} не {VERB("видеть")} здесь ничего подобного: «{$words}».

# not-there = {$actor} {-find} no “{$words}” in or on {$place}.
not-there = {NOM($actor)} не {VERB("находить")} ни в {LOC($place)}, ни на {LOC($place)} ничего подобного: «{$words}».

# unclear-pronoun = It is not clear what “{$words}” means here.
unclear-pronoun = Непонятно, что здесь значит «{$words}».

# nothing-suitable = {$actor} {-have} nothing here to do that with.
nothing-suitable = {NOM($actor)} не {VERB("видеть")} здесь ничего подходящего.

# too-few = {$actor} {-can} see only {$count} that {$count ->
#         [one] fits
#        *[other] fit
#     } “{$words}”.
too-few = {$actor} {VERB("видеть")} только {$count} {$count ->
        [one] такой предмет
        [few] таких предмета
       *[many] таких предметов
    }: «{$words}».

# only-one = That can be done with only one thing at a time, not with “{$words}”.
only-one = Здесь нужно назвать что-то одно, а не «{$words}».

# not-offered = {$actor} {-cannot} do that with “{$words}”.
not-offered = {NOM($actor)} не {VERB("мочь")} так поступить с этим: «{$words}».

# nothing-happens = Nothing {-happens}.
nothing-happens = Ничего не {VERB("происходит")}.

# speechless = {$actor} {-cannot} speak.
speechless = {NOM($actor)} не {VERB("мочь")} говорить.

# not-followed = {$actor} {-do} not understand.
not-followed = {NOM($actor)} не {VERB("понимать")}.

# order-done = {$actor} {-do} as asked.
order-done = {$actor} {VERB("выполнять")} просьбу.

# order-failed = {$actor} {-cannot} do that.
order-failed = {NOM($actor)} не {VERB("мочь")} этого сделать.

# out-of-fuel = The rules ran past their limit, so the turn was taken back. The chain was: {$chain}
out-of-fuel = Правила превысили свой предел, поэтому ход отменён. Цепочка была такой: {$chain}

# game-over = The game is over. You can undo, restore, restart or quit.
game-over = Игра окончена. Остались команды «отменить», «загрузить», «заново» и «конец».

# won = You have won, with a score of {$score} after {$turns} {$turns ->
#         [one] turn
#        *[other] turns
#     }.
won = Победа! Счёт: {$score} за {$turns} {$turns ->
        [one] ход
        [few] хода
       *[many] ходов
    }.

# lost = You have lost, with a score of {$score} after {$turns} {$turns ->
#         [one] turn
#        *[other] turns
#     }.
lost = Поражение. Счёт: {$score} за {$turns} {$turns ->
        [one] ход
        [few] хода
       *[many] ходов
    }.

# undone = The last turn is undone.
undone = Последний ход отменён.

# nothing-to-undo = There is no turn to undo.
nothing-to-undo = Отменять нечего.

# nothing-to-repeat = There is no command to repeat.
nothing-to-repeat = Повторять нечего.

# nothing-to-correct = There is no word to correct.
nothing-to-correct = Исправлять нечего.

# saved = Saved as {$name}.
saved = Игра сохранена в {$name}.

# restored = Restored from {$name}.
restored = Игра загружена из {$name}.

# recording = A transcript is being kept in {$name}.
recording = Протокол записывается в {$name}.

# not-recording = No transcript is being kept now.
not-recording = Протокол сейчас не ведётся.

# file-failed = That did not work for “{$name}”: {$cause}. The game is as it was.
file-failed = С файлом «{$name}» ничего не вышло: {$cause}. Игра осталась как была.

# no-files = This game cannot use files.
no-files = Эта игра не может работать с файлами.
shared-world = Этот мир общий, поэтому никто не может отменять ходы, начинать заново, сохранять, загружать или записывать файлы.

# untranslated = This world has no translation into {$wanted}. It has: {$languages}.
untranslated = У этого мира нет перевода на язык {$wanted}. Есть такие: {$languages}.

# verbatim = {$words}
verbatim = {$words}

# ask-which = {WHICH($thing)} ({$options})?
ask-which = {WHICH($thing)} ({$options})?

# ask-what = {$command}?
ask-what = {$command}?

# relay-which = {$actor} {-ask}, “{WHICH($thing)} ({$options})?”
relay-which = {$actor} {VERB("спрашивать")}: «{WHICH($thing)} ({$options})?»

# relay-what = {$actor} {-ask}, “{$command}?”
relay-what = {$actor} {VERB("спрашивать")}: «{$command}?»

# room-title = {BARE($room)}
room-title = {NOM($room)}

# room-title-within = {BARE($room)} ({$on ->
#         [1] on
#        *[0] in
#     } {$place})
room-title-within = {NOM($room)} ({$on ->
        [1] на
       *[0] в
    } {LOC($place)})

# dark-title = Darkness
dark-title = Темнота

# dark = It {-is} pitch dark, and {NOM($actor)} {-can} see nothing.
dark = Здесь {VERB("было")} совершенно темно, и {NOM($actor)} ничего не {VERB("видеть")}.

# unseeing = {$actor} {-can} see nothing at all.
unseeing = {NOM($actor)} совсем ничего не {VERB("видеть")}.

# things-here = {$actor} {-can} see {A($things)}.
things-here = {$actor} {VERB("видеть")} здесь {$things}.

# people-here = {A($things)} {-be} here.
people-here = Здесь {VERB("быть")} {NOM($things)}.

# things-in = In {$place} {-be} {A(NOM($things))}.
things-in = В {LOC($place)} {VERB("находиться")} {NOM($things)}.

# things-on = On {$place} {-be} {A(NOM($things))}.
things-on = На {LOC($place)} {VERB("находиться")} {NOM($things)}.

# things-near = {A($things)} {-stand} against {$place}.
things-near = Возле {GEN($place)} {VERB("стоять")} {NOM($things)}.

# carrying = {$actor} {-be} carrying {A($things)}.
carrying = У {GEN($actor)} с собой {VERB("быть")} {NOM($things)}.

# wearing = {$actor} {-be} wearing {A($things)}.
wearing = На {LOC($actor)} {VERB("быть")} {NOM($things)}.

# empty-handed = {$actor} {-be} carrying nothing.
empty-handed = У {GEN($actor)} с собой ничего {VERB("нет")}.

# nothing-in = {$place} {-be} empty.
nothing-in = В {LOC($place)} ничего {VERB("нет")}.

# nothing-on = There {-is} nothing on {$place}.
nothing-on = На {LOC($place)} ничего {VERB("нет")}.

# exits = {$actor} {-can} go {$ways}.
exits = {$actor} {VERB("мочь")} пойти {TOWARD($ways)}.

# door-exit = {A($door)} {-lead} {$way}, and {-be} {$open ->
#         [1] open
#        *[0] closed
#     }.
door-exit = {$door} {VERB("вести")} {TOWARD($way)} и {VERB("быть")} {$open ->
        [1] {AGREE("открыт", $door)}
       *[0] {AGREE("закрыт", $door)}
    }.

# name-in = {$thing} in {$place}
name-in = {$thing} в {LOC($place)}

# name-on = {$thing} on {$place}
name-on = {$thing} на {LOC($place)}

# name-owned = {POSSESSIVE($place)} {BARE($thing)}
name-owned = {$thing} у {GEN($place)}

## diggable.toml

# Can also use $tool
# diggable-spent = {$thing} {-have} been dug over already.
diggable-spent = {$thing} {VERB("быть")} уже {AGREE("перекопан", $thing)}.

# Can also use $tool
# diggable-tool = {$actor} {-need} something better to dig {$thing} with.
diggable-tool = Чтобы копать {$thing}, {DAT($actor)} {VERB("нужно")} что-нибудь получше.

# Can also use $tool
# diggable-dig = {$actor} {-dig} in {$thing} and {-turn} up {A($find)}.
diggable-dig = {$actor} {VERB("копать")} {$thing} и {VERB("находить")} {$find}.

# Can also use $tool, $find
# diggable-dig-2 = {$actor} {-dig} in {$thing} and {-find} nothing.
diggable-dig-2 = {$actor} {VERB("копать")} {$thing} и ничего не {VERB("находить")}.
