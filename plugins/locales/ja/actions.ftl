# A deed is told in the past in either tense, as Japanese narration does. A state ends in a VERB, and so
# follows the tense. NOM makes a later mention of the actor 自分.

## Shared checks

disobey = {$actor}にそうする気はないよう{VERB("だ")}。
reach-distant = {$it}には手が届か{VERB("ない")}。
reach-closed = {$box}が邪魔で手が届か{VERB("ない")}。
hold-first = {$actor}は{$it}を持ってい{VERB("ない")}。
unworn-first = {$actor}は{$it}を身につけたまま{VERB("だ")}。
footing-first = {$actor}はまず床に立たなければなら{VERB("ない")}。

## Handling

take = {NOM($actor)}は{$thing}を取った。
take-self = {$actor}が自分を持ち上げることはでき{VERB("ない")}。
take-person = {$thing}は持ち運ばれたくなさそう{VERB("だ")}。
take-part = {$thing}は{$whole}の一部{VERB("だ")}。
take-fixed = {$thing}は動かせ{VERB("ない")}。
take-held = {NOM($actor)}はもう{$thing}を持って{VERB("いる")}。
take-owned = {$thing}は{$owner}が持っていて、手放そうとし{VERB("ない")}。
take-under = {NOM($actor)}はまず{$thing}から離れなければなら{VERB("ない")}。
take-full = {$actor}はこれ以上持て{VERB("ない")}。
drop = {NOM($actor)}は{$thing}を置いた。
drop-part = {$thing}は{$whole}の一部{VERB("だ")}。
drop-unheld = {NOM($actor)}は{$thing}を持ってい{VERB("ない")}。
put_on = {NOM($actor)}は{$thing}を{$support}{$support ->
        [peg] に掛けた
       *[other] の上に置いた
    }。
put_on-unfit = {$support}の上には何も置け{VERB("ない")}。
put_on-itself = {$thing}を{$support}の上に置くと、それ自身の上に載ることになって{VERB("しまう")}。
put_on-there = {$thing}はもう{$support}の上に{VERB("ある")}。
put_on-full = {$support}の上にはもう置く場所が{VERB("ない")}。
put_in = {NOM($actor)}は{$thing}を{$box}に入れた。
put_in-unfit = {$box}には何も入れられ{VERB("ない")}。
put_in-itself = {$thing}を{$box}に入れると、それ自身の中に入ることになって{VERB("しまう")}。
put_in-there = {$thing}はもう{$box}の中に{VERB("ある")}。
put_in-closed = {$box}は閉まって{VERB("いる")}。
put_in-full = {$box}にはもう入ら{VERB("ない")}。
empty-unfit = {$thing}を空にすることはでき{VERB("ない")}。
empty-owned = {$thing}は{$owner}が持っていて、手放そうとし{VERB("ない")}。
empty-closed = {$thing}は閉まって{VERB("いる")}。
empty-bare = {$thing}には取り出せるものが何も{VERB("ない")}。
push = {NOM($actor)}は{$thing}を押したが、何も起こらなかった。
push-person = {$thing}は押されたくなさそう{VERB("だ")}。
push_to = {NOM($actor)}は{$thing}を{$target}の前に押した。
push_to-person = {$thing}は押されたくなさそう{VERB("だ")}。
push_to-fixed = {$thing}は動かせ{VERB("ない")}。
push_to-itself = {$thing}をそれ自身に押しつけることはでき{VERB("ない")}。
push_to-aloft = {$target}のところまでは押していけ{VERB("ない")}。
push_to-shut-in = {NOM($actor)}は{$thing}に近づけ{VERB("ない")}。
push_to-held = {NOM($actor)}はまず{$thing}を下ろさなければなら{VERB("ない")}。
push_to-raised = {$thing}は床の上にないと押せ{VERB("ない")}。
push_to-there = {$thing}はもう{$target}の前に{VERB("ある")}。
throw = {NOM($actor)}は{$thing}を{$target}に投げつけたが、何も起こらなかった。
throw-2 = {NOM($actor)}は{$thing}を床に投げた。
throw-itself = {$thing}をそれ自身に投げつけることはでき{VERB("ない")}。
throw-person = {$target}は物を投げつけられたくなさそう{VERB("だ")}。
diggable-spent = {$thing}はもう掘り返して{VERB("ある")}。
diggable-tool = {NOM($actor)}が{$thing}を掘るには、もっと適した道具が必要{VERB("だ")}。
diggable-dig = {NOM($actor)}は{$thing}を掘り、{$find}を見つけた。
diggable-dig-2 = {NOM($actor)}は{$thing}を掘ったが、何も見つからなかった。

## Looking

examine = {NOM($actor)}は{$thing}を調べた。
examine-dark = 暗すぎて{$thing}がよく見え{VERB("ない")}。
examine-plain = {$thing}に特に変わったところは{VERB("ない")}。
examine-vague = {NOM($actor)}には{$thing}がはっきりとは見え{VERB("ない")}。
examine-openable = {$thing}は開いて{VERB("いる")}。
examine-openable-2 = {$thing}は閉まって{VERB("いる")}。
examine-device = {$thing}はついて{VERB("いる")}。
examine-device-2 = {$thing}はついてい{VERB("ない")}。
look_way = そちらには{$gate}が{VERB("見える")}。
look_way-2 = {$way}へ道が続いて{VERB("いる")}。
look_way-3 = そちらに目を引くものは{VERB("ない")}。
look_way-dark = 暗すぎて何も見え{VERB("ない")}。
look_in = {NOM($actor)}は{$thing}を覗き込んだ。
look_in-dark = 暗すぎて{$thing}がよく見え{VERB("ない")}。
look_in-solid = {$thing}の中を見ることはでき{VERB("ない")}。
look_in-closed = {$thing}は閉まって{VERB("いる")}。
search = {NOM($actor)}は{$thing}を探った。
search-2 = {NOM($actor)}は{$thing}を探ったが、めぼしいものはなかった。
search-person = {$thing}は体を探られたくなさそう{VERB("だ")}。
search-closed = {$thing}は閉まって{VERB("いる")}。
look_under = {NOM($actor)}は{$thing}の下を見たが、めぼしいものはなかった。
look_behind = {NOM($actor)}は{$thing}の後ろを見たが、めぼしいものはなかった。
discover = {NOM($actor)}は{$thing}を探り、{$find}を見つけた。
read = {NOM($actor)}は{$thing}を読んだ。
read-dark = 暗すぎて{$thing}は読め{VERB("ない")}。

## Lids and locks

open = {NOM($actor)}は{$thing}を開けた。
open-unfit = {$thing}は開けられるものでは{VERB("ない")}。
open-already = {$thing}はもう開いて{VERB("いる")}。
open-owned = {$thing}は{$owner}が持っていて、手放そうとし{VERB("ない")}。
open-key = {$thing}には鍵がかかったまま{VERB("だ")}。
open-locked = {$thing}には鍵がかかって{VERB("いる")}。
open-blocked = {$thing}は開か{VERB("ない")}。向こう側に何かが押しつけられて{VERB("いる")}。
close = {NOM($actor)}は{$thing}を閉めた。
close-unfit = {$thing}は閉められるものでは{VERB("ない")}。
close-already = {$thing}はもう閉まって{VERB("いる")}。
close-owned = {$thing}は{$owner}が持っていて、手放そうとし{VERB("ない")}。
unlock = {NOM($actor)}は{$key}で{$thing}の鍵を開けた。
unlock-unfit = {$thing}に錠はついてい{VERB("ない")}。
unlock-already = {$thing}に鍵はかかってい{VERB("ない")}。
unlock-unheld = {$actor}は{$key}を持ってい{VERB("ない")}。
unlock-wrong = {$key}は{$thing}に合わ{VERB("ない")}。
lock = {NOM($actor)}は{$key}で{$thing}に鍵をかけた。
lock-unfit = {$thing}に錠はついてい{VERB("ない")}。
lock-already = {$thing}にはもう鍵がかかって{VERB("いる")}。
lock-unheld = {$actor}は{$key}を持ってい{VERB("ない")}。
lock-wrong = {$key}は{$thing}に合わ{VERB("ない")}。
lock-open = {$thing}は開いたまま{VERB("だ")}。

## Travel

go = {$actor}は{$way}へ向かった。
go-nowhere = {$actor}はそちらへは行け{VERB("ない")}。
go-seated = {$actor}はまず床に立たなければなら{VERB("ない")}。
go-closed = 行く手は閉ざされて{VERB("いる")}。
go-arrive = {$actor}がやって来た。
go_to-here = {NOM($actor)}はもう{$place}に{VERB("いる")}。
go_to-unknown = {NOM($actor)}はここから{$place}への道を知ら{VERB("ない")}。
go_to-thing = {NOM($actor)}は{$place}に近づいた。
head_for-lost = {NOM($actor)}はここから{$place}への道を知ら{VERB("ない")}。
enter = {NOM($actor)}は{$place}{$place ->
        [seat] に座った
       *[other] の上に乗った
    }。
enter-2 = {NOM($actor)}は{$place}の中に入った。
enter-unfit = {$place}には入ることも乗ることもでき{VERB("ない")}。
enter-already = {$actor}はもうそこに{VERB("いる")}。
enter-owned = {$place}は{$owner}が持っていて、手放そうとし{VERB("ない")}。
enter-held = {NOM($actor)}はまず{$place}を下ろさなければなら{VERB("ない")}。
enter-elsewhere = {$actor}はまず床に立たなければなら{VERB("ない")}。
enter-closed = {$place}は閉まって{VERB("いる")}。
enter-full = {$place}にはもう空きが{VERB("ない")}。
get_out = {NOM($actor)}は{$place}から{$place ->
        [seat] 立ち上がった
       *[other] 降りた
    }。
get_out-2 = {NOM($actor)}は{$place}から出た。
get_out-outside = {NOM($actor)}は{$place}の中にも上にもい{VERB("ない")}。
get_out-closed = {$place}は閉まって{VERB("いる")}。
stand = {$actor}はもう立って{VERB("いる")}。
exit = 出口が一つに決まりません。方角を指定してください。
push_way-person = {$thing}は押されたくなさそう{VERB("だ")}。
push_way-fixed = {$thing}は動かせ{VERB("ない")}。
push_way-raised = {$thing}は床の上にないと押せ{VERB("ない")}。
push_way-nowhere = {$thing}をそちらへ動かすことはでき{VERB("ない")}。
push_way-along = {NOM($actor)}は{$thing}を押して運んだ。
follow = {NOM($actor)}は{$person}についていくことにした。
follow-still = {$person}はどこへも行きそうに{VERB("ない")}。
stay = {$actor}はその場にとどまった。
wait = 時が過ぎた。

## Clothing, food and devices

wear = {NOM($actor)}は{$thing}を身につけた。
wear-unfit = {$thing}は身につけられ{VERB("ない")}。
wear-already = {NOM($actor)}はもう{$thing}を身につけて{VERB("いる")}。
take_off = {NOM($actor)}は{$thing}を脱いだ。
take_off-unworn = {NOM($actor)}は{$thing}を身につけてい{VERB("ない")}。
eat = {NOM($actor)}は{$thing}を食べた。
eat-unfit = {$thing}はどう見ても食べ物では{VERB("ない")}。
drink = {NOM($actor)}は{$thing}を飲んだ。
drink-unfit = {$thing}はどう見ても飲み物では{VERB("ない")}。
drink-owned = {$thing}は{$owner}が持っていて、手放そうとし{VERB("ない")}。
switch_on = {NOM($actor)}は{$thing}をつけた。
switch_on-unfit = {$thing}はつけられるものでは{VERB("ない")}。
switch_on-already = {$thing}はもうついて{VERB("いる")}。
switch_on-owned = {$thing}は{$owner}が持っていて、手放そうとし{VERB("ない")}。
switch_off = {NOM($actor)}は{$thing}を消した。
switch_off-unfit = {$thing}は消せるものでは{VERB("ない")}。
switch_off-already = {$thing}はもう消えて{VERB("いる")}。
switch_off-owned = {$thing}は{$owner}が持っていて、手放そうとし{VERB("ない")}。
use = {$thing}を{$target}にどう使うのかわかりません。何をするのか具体的に入力してください。
use-2 = {$thing}をどう使うのかわかりません。何をするのか具体的に入力してください。

## Talk

order-deaf = {$person}に指図しても仕方が{VERB("ない")}。
give = {NOM($actor)}は{$person}に{$thing}を渡した。
give-lifeless = {$person}に物を渡すことはでき{VERB("ない")}。
give-self = {$actor}が自分に渡しても何も変わら{VERB("ない")}。
give-has = {$person}はもう{$thing}を持って{VERB("いる")}。
give-unwanted = {$person}は{$thing}を欲しがってい{VERB("ない")}。
give-full = {$person}はこれ以上持て{VERB("ない")}。
ask_for = {$person}は{$actor}に{$thing}を渡した。
ask_for-lifeless = {$person}に何かを求めても仕方が{VERB("ない")}。
ask_for-lacking = {$person}は{$thing}を持っていないので、渡しようが{VERB("ない")}。
ask_for-kept = {$person}は{$thing}を手放したくないよう{VERB("だ")}。
ask_for-shut = {$box}が邪魔で手が届か{VERB("ない")}。
ask_for-full = {$actor}はこれ以上持て{VERB("ない")}。
show = {$person}はさして興味もなさそうに{$thing}をちらりと見た。
show-lifeless = {$person}に何かを見せても仕方が{VERB("ない")}。
ask = {$person}はそれについて何も話すことがないよう{VERB("だ")}。
ask-lifeless = {$person}に話しかけても仕方が{VERB("ない")}。
tell = {$person}はその話に興味を示さ{VERB("ない")}。
tell-lifeless = {$person}に話しかけても仕方が{VERB("ない")}。
greet = {NOM($actor)}は{$person}に挨拶した。
greet-lifeless = {$person}に話しかけても仕方が{VERB("ない")}。
introduce = {NOM($actor)}は{$person}に自己紹介した。
introduce-lifeless = {$person}に話しかけても仕方が{VERB("ない")}。
introduce-answer = {NOM($actor)}は{$person}の名前を覚えた。
say = {NOM($actor)}は{$person}に「{$words}」と言った。
say-2 = {$actor}は「{$words}」と言った。
shout = {NOM($actor)}は{$person}に「{$words}」と叫んだ。
shout-2 = {$actor}は「{$words}」と叫んだ。
whisper = {NOM($actor)}は{$person}に「{$words}」とささやいた。

## The game itself

cancel = わかりました。
quit = さようなら。
score = {$turns}ターンで、得点は{$score}点です。
verbosity = 場所の説明はいつも省略せずに表示されます。
version = このゲームはWordglassで動いています。
help =
    したいことを普通の言葉で入力してください。たとえば「見る」「扉を調べる」「ランプを取って北へ行く」「鍵以外全部を箱に入れる」「ボブに本について聞く」「アリスとボブ、下へ行って」などです。「持ち物」で持っている物を確かめ、「待つ」で時間を進めます。移動は「北」「東」「上」など方角だけでもかまいません。一度訪れた場所へは「〜へ行く」で戻れます。

    ゲームの操作には「取り消す」「もう一度」「〜の間違い」「得点」「セーブ」「ロード」「記録」「やり直す」「終了」が使えます。「〜にセーブ」「〜をロード」のように名前も付けられます。
