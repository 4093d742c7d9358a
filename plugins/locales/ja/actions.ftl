## Shared checks

disobey = {$actor}にそうする気はないようだ。
reach-distant = {$it}には手が届かない。
reach-closed = {$box}が邪魔で手が届かない。
hold-first = {$actor}は{$it}を持っていない。
unworn-first = {$actor}は{$it}を身につけたままだ。
footing-first = {$actor}はまず床に立たなければならない。

## Handling

take = {$actor}は{$thing}を取った。
take-self = {$actor}が自分を持ち上げることはできない。
take-person = {$thing}は持ち運ばれたくないだろう。
take-part = {$thing}は{$whole}の一部だ。
take-fixed = {$thing}は動かせない。
take-held = {$actor}はもう{$thing}を持っている。
take-owned = {$thing}は{$owner}が持っていて、手放そうとしない。
take-under = {$actor}はまず{$thing}から離れなければならない。
take-full = {$actor}はこれ以上持てない。
drop = {$actor}は{$thing}を置いた。
drop-part = {$thing}は{$whole}の一部だ。
drop-unheld = {$actor}は{$thing}を持っていない。
put_on = {$actor}は{$thing}を{$support}{$support ->
        [peg] に掛けた
       *[other] の上に置いた
    }。
put_on-unfit = {$support}の上には何も置けない。
put_on-itself = {$thing}を{$support}の上に置くと、それ自身の上に載ることになってしまう。
put_on-there = {$thing}はもう{$support}の上にある。
put_on-full = {$support}の上にはもう置く場所がない。
put_in = {$actor}は{$thing}を{$box}に入れた。
put_in-unfit = {$box}には何も入れられない。
put_in-itself = {$thing}を{$box}に入れると、それ自身の中に入ることになってしまう。
put_in-there = {$thing}はもう{$box}の中にある。
put_in-closed = {$box}は閉まっている。
put_in-full = {$box}にはもう入らない。
empty-unfit = {$thing}を空にすることはできない。
empty-owned = {$thing}は{$owner}が持っていて、手放そうとしない。
empty-closed = {$thing}は閉まっている。
empty-bare = {$thing}には取り出せるものが何もない。
push = {$actor}は{$thing}を押したが、何も起こらなかった。
push-person = {$thing}は押されたくないだろう。
push_to = {$actor}は{$thing}を{$target}の前に押した。
push_to-person = {$thing}は押されたくないだろう。
push_to-fixed = {$thing}は動かせない。
push_to-itself = {$thing}をそれ自身に押しつけることはできない。
push_to-aloft = {$target}のところまでは押していけない。
push_to-shut-in = {$actor}は{$thing}に近づけない。
push_to-held = {$actor}はまず{$thing}を下ろさなければならない。
push_to-raised = {$thing}は床の上にないと押せない。
push_to-there = {$thing}はもう{$target}の前にある。
throw = {$actor}は{$thing}を{$target}に投げつけたが、何も起こらなかった。
throw-2 = {$actor}は{$thing}を床に投げた。
throw-itself = {$thing}をそれ自身に投げつけることはできない。
throw-person = {$target}は物を投げつけられたくないだろう。
diggable-spent = {$thing}はもう掘り返してある。
diggable-tool = {$actor}が{$thing}を掘るには、もっと適した道具が必要だ。
diggable-dig = {$actor}は{$thing}を掘り、{$find}を見つけた。
diggable-dig-2 = {$actor}は{$thing}を掘ったが、何も見つからなかった。

## Looking

examine = {$actor}は{$thing}を調べた。
examine-dark = 暗すぎて{$thing}がよく見えない。
examine-plain = {$thing}に特に変わったところはない。
examine-vague = {$actor}には{$thing}がはっきりとは見えない。
examine-openable = {$thing}は開いている。
examine-openable-2 = {$thing}は閉まっている。
examine-device = {$thing}はついている。
examine-device-2 = {$thing}はついていない。
look_way = そちらには{$gate}が見える。
look_way-2 = {$way}へ道が続いている。
look_way-3 = そちらに目を引くものはない。
look_way-dark = 暗すぎて何も見えない。
look_in = {$actor}は{$thing}を覗き込んだ。
look_in-dark = 暗すぎて{$thing}がよく見えない。
look_in-solid = {$thing}の中を見ることはできない。
look_in-closed = {$thing}は閉まっている。
search = {$actor}は{$thing}を探った。
search-2 = {$actor}は{$thing}を探ったが、めぼしいものはなかった。
search-person = {$thing}は体を探られたくないだろう。
search-closed = {$thing}は閉まっている。
look_under = {$actor}は{$thing}の下を見たが、めぼしいものはなかった。
look_behind = {$actor}は{$thing}の後ろを見たが、めぼしいものはなかった。
discover = {$actor}は{$thing}を探り、{$find}を見つけた。
read = {$actor}は{$thing}を読んだ。
read-dark = 暗すぎて{$thing}は読めない。

## Lids and locks

open = {$actor}は{$thing}を開けた。
open-unfit = {$thing}は開けられるものではない。
open-already = {$thing}はもう開いている。
open-owned = {$thing}は{$owner}が持っていて、手放そうとしない。
open-key = {$thing}には鍵がかかったままだ。
open-locked = {$thing}には鍵がかかっている。
open-blocked = {$thing}は開かない。向こう側に何かが押しつけられている。
close = {$actor}は{$thing}を閉めた。
close-unfit = {$thing}は閉められるものではない。
close-already = {$thing}はもう閉まっている。
close-owned = {$thing}は{$owner}が持っていて、手放そうとしない。
unlock = {$actor}は{$key}で{$thing}の鍵を開けた。
unlock-unfit = {$thing}に錠はついていない。
unlock-already = {$thing}に鍵はかかっていない。
unlock-unheld = {$actor}は{$key}を持っていない。
unlock-wrong = {$key}は{$thing}に合わない。
lock = {$actor}は{$key}で{$thing}に鍵をかけた。
lock-unfit = {$thing}に錠はついていない。
lock-already = {$thing}にはもう鍵がかかっている。
lock-unheld = {$actor}は{$key}を持っていない。
lock-wrong = {$key}は{$thing}に合わない。
lock-open = {$thing}は開いたままだ。

## Travel

go = {$actor}は{$way}へ向かった。
go-nowhere = {$actor}はそちらへは行けない。
go-seated = {$actor}はまず床に立たなければならない。
go-closed = 行く手は閉ざされている。
go-arrive = {$actor}がやって来た。
go_to-here = {$actor}はもう{$place}にいる。
go_to-unknown = {$actor}はここから{$place}への道を知らない。
go_to-thing = {$actor}は{$place}に近づいた。
head_for-lost = {$actor}はここから{$place}への道を知らない。
enter = {$actor}は{$place}{$place ->
        [seat] に座った
       *[other] の上に乗った
    }。
enter-2 = {$actor}は{$place}の中に入った。
enter-unfit = {$place}には入ることも乗ることもできない。
enter-already = {$actor}はもうそこにいる。
enter-owned = {$place}は{$owner}が持っていて、手放そうとしない。
enter-held = {$actor}はまず{$place}を下ろさなければならない。
enter-elsewhere = {$actor}はまず床に立たなければならない。
enter-closed = {$place}は閉まっている。
enter-full = {$place}にはもう空きがない。
get_out = {$actor}は{$place}から{$place ->
        [seat] 立ち上がった
       *[other] 降りた
    }。
get_out-2 = {$actor}は{$place}から出た。
get_out-outside = {$actor}は{$place}の中にも上にもいない。
get_out-closed = {$place}は閉まっている。
stand = {$actor}はもう立っている。
exit = 出口が一つに決まりません。方角を指定してください。
push_way-person = {$thing}は押されたくないだろう。
push_way-fixed = {$thing}は動かせない。
push_way-raised = {$thing}は床の上にないと押せない。
push_way-nowhere = {$thing}をそちらへ動かすことはできない。
push_way-along = {$actor}は{$thing}を押して運んだ。
follow = {$actor}は{$person}についていくことにした。
follow-still = {$person}はどこへも行きそうにない。
stay = {$actor}はその場にとどまった。
wait = 時が過ぎた。

## Clothing, food and devices

wear = {$actor}は{$thing}を身につけた。
wear-unfit = {$thing}は身につけられない。
wear-already = {$actor}はもう{$thing}を身につけている。
take_off = {$actor}は{$thing}を脱いだ。
take_off-unworn = {$actor}は{$thing}を身につけていない。
eat = {$actor}は{$thing}を食べた。
eat-unfit = {$thing}はどう見ても食べ物ではない。
drink = {$actor}は{$thing}を飲んだ。
drink-unfit = {$thing}はどう見ても飲み物ではない。
drink-owned = {$thing}は{$owner}が持っていて、手放そうとしない。
switch_on = {$actor}は{$thing}をつけた。
switch_on-unfit = {$thing}はつけられるものではない。
switch_on-already = {$thing}はもうついている。
switch_on-owned = {$thing}は{$owner}が持っていて、手放そうとしない。
switch_off = {$actor}は{$thing}を消した。
switch_off-unfit = {$thing}は消せるものではない。
switch_off-already = {$thing}はもう消えている。
switch_off-owned = {$thing}は{$owner}が持っていて、手放そうとしない。
use = {$thing}を{$target}にどう使うのかわかりません。何をするのか具体的に入力してください。
use-2 = {$thing}をどう使うのかわかりません。何をするのか具体的に入力してください。

## Talk

order-deaf = {$person}に指図しても仕方がない。
give = {$actor}は{$person}に{$thing}を渡した。
give-lifeless = {$person}に物を渡すことはできない。
give-self = {$actor}が自分に渡しても何も変わらない。
give-has = {$person}はもう{$thing}を持っている。
give-unwanted = {$person}は{$thing}を欲しがっていない。
give-full = {$person}はこれ以上持てない。
ask_for = {$person}は{$actor}に{$thing}を渡した。
ask_for-lifeless = {$person}に何かを求めても仕方がない。
ask_for-lacking = {$person}は{$thing}を持っていないので、渡しようがない。
ask_for-kept = {$person}は{$thing}を手放したくないようだ。
ask_for-shut = {$box}が邪魔で手が届かない。
ask_for-full = {$actor}はこれ以上持てない。
show = {$person}はさして興味もなさそうに{$thing}をちらりと見た。
show-lifeless = {$person}に何かを見せても仕方がない。
ask = {$person}はそれについて何も話すことがないようだ。
ask-lifeless = {$person}に話しかけても仕方がない。
tell = {$person}はその話に興味を示さない。
tell-lifeless = {$person}に話しかけても仕方がない。
greet = {$actor}は{$person}に挨拶した。
greet-lifeless = {$person}に話しかけても仕方がない。
introduce = {$actor}は{$person}に自己紹介した。
introduce-lifeless = {$person}に話しかけても仕方がない。
introduce-answer = {$actor}は{$person}の名前を覚えた。
say = {$actor}は{$person}に「{$words}」と言った。
say-2 = {$actor}は「{$words}」と言った。
shout = {$actor}は{$person}に「{$words}」と叫んだ。
shout-2 = {$actor}は「{$words}」と叫んだ。
whisper = {$actor}は{$person}に「{$words}」とささやいた。

## The game itself

cancel = わかりました。
quit = さようなら。
score = {$turns}ターンで、得点は{$score}点です。
verbosity = 場所の説明はいつも省略せずに表示されます。
version = このゲームはWordglassで動いています。
help =
    したいことを普通の言葉で入力してください。たとえば「見る」「扉を調べる」「ランプを取って北へ行く」「鍵以外全部を箱に入れる」「ボブに本について聞く」「アリスとボブ、下へ行って」などです。「持ち物」で持っている物を確かめ、「待つ」で時間を進めます。移動は「北」「東」「上」など方角だけでもかまいません。一度訪れた場所へは「〜へ行く」で戻れます。

    ゲームの操作には「取り消す」「もう一度」「〜の間違い」「得点」「セーブ」「ロード」「記録」「やり直す」「終了」が使えます。「〜にセーブ」「〜をロード」のように名前も付けられます。
