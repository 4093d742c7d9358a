## Senses

smell = {NOM($actor)}は{$thing}の匂いを嗅いだが、変わったところはなかった。
smell-2 = {$actor}は辺りの匂いを嗅いだが、変わったところはなかった。
listen = {NOM($actor)}は{$thing}に耳を傾けたが、新たにわかったことはなかった。
listen-2 = {$actor}はしばらく耳を澄ましたが、新たにわかったことはなかった。
touch = {NOM($actor)}は{$tool}で{$thing}に触れたが、何も起こらなかった。
touch-2 = {NOM($actor)}は{$thing}に触れたが、変わった感触はなかった。
taste = {NOM($actor)}は{$thing}を舐めてみたが、変わった味はしなかった。
taste-person = {$thing}は舐められたくなさそう{VERB("だ")}。
look_through = {NOM($actor)}は{$thing}越しに覗いたが、目新しいものは見えなかった。
look_through-2 = {$thing}の向こうは何も見え{VERB("ない")}。
look_through-dark = 暗すぎて{$thing}がよく見え{VERB("ない")}。
reach_in = {$thing}の中に手を入れることはでき{VERB("ない")}。
consult = {$thing}には、それについて何も載ってい{VERB("ない")}。
find = {$thing}ならすぐそこ{VERB("だ")}。
find-2 = {$thing}は{$place}が持って{VERB("いる")}。
find-3 = {$thing}なら{$place}の上{VERB("だ")}。
find-4 = {$thing}なら{$place}の中{VERB("だ")}。
count = {$thing}を数えても何の役にも立た{VERB("ない")}。
measure = {$thing}を測っても何の役にも立た{VERB("ない")}。

## Force

attack = {$thing}を攻撃しても事態が悪くなるだけ{VERB("だ")}。
hit = {$thing}を殴っても何にもなら{VERB("ない")}。
kick = {$thing}を蹴っても何にもなら{VERB("ない")}。
break = {$thing}を壊しても誰の得にもなら{VERB("ない")}。
cut = {$thing}を切っても誰の得にもなら{VERB("ない")}。
tear = {$thing}を破っても誰の得にもなら{VERB("ない")}。
pierce = {$thing}に穴を開けても誰の得にもなら{VERB("ない")}。
bend = {$thing}はそのままの形にしておくのがよさそう{VERB("だ")}。
pry = {$thing}は力ずくではどうにもなら{VERB("ない")}。
burn = {$thing}に火をつけるのは無謀{VERB("だ")}。
melt = {$thing}が溶ける気配は{VERB("ない")}。
shoot = {$tool}で{$thing}を撃っても事態が悪くなるだけ{VERB("だ")}。
shoot-2 = {$thing}を撃つ理由は{VERB("ない")}。
throw_way = {$thing}をそちらへ投げても何にもなら{VERB("ない")}。
throw_over = {$thing}を{$target}の向こうへ投げても何にもなら{VERB("ない")}。

## Working things by hand

pull = {NOM($actor)}は{$thing}を引いたが、何も起こらなかった。
pull-person = {$thing}は引っ張られたくなさそう{VERB("だ")}。
turn = {NOM($actor)}は{$thing}を回そうとしたが、何も起こらなかった。
turn-person = {$thing}は回されたくなさそう{VERB("だ")}。
turn_over = {$thing}はその向きのままにしておくのがよさそう{VERB("だ")}。
set = {$thing}をそのように設定することはでき{VERB("ない")}。
adjust = {$thing}を調整する必要は{VERB("ない")}。
lift = {$thing}を持ち上げても何にもなら{VERB("ない")}。
lower = {$thing}を下げても何にもなら{VERB("ない")}。
move_with = {$tool}は{$thing}を動かす役には立た{VERB("ない")}。
put_under = {$target}の下に{$thing}を置けそうな場所は{VERB("ない")}。
put_behind = {$target}の後ろに{$thing}を置けそうな場所は{VERB("ない")}。
put_through = {$thing}は{$target}を通ら{VERB("ない")}。
cover = {$tool}で{$thing}を覆っても何にもなら{VERB("ない")}。
squeeze = {NOM($actor)}は{$thing}を握りしめたが、何も起こらなかった。
squeeze-person = {$thing}は握られたくなさそう{VERB("だ")}。
rub = {NOM($actor)}は{$thing}をこすったが、何も起こらなかった。
rub-person = {$thing}はこすられたくなさそう{VERB("だ")}。
shake = {NOM($actor)}は{$thing}を揺すったが、何も落ちてこなかった。
shake-person = {$thing}は揺さぶられたくなさそう{VERB("だ")}。
wave_thing = {NOM($actor)}は{$thing}を振りかざしたが、何も起こらなかった。
swing = {$thing}を振り回しても何にもなら{VERB("ない")}。
point = {NOM($actor)}は{$tool}を{$thing}に向けた。
point-2 = {NOM($actor)}は{$thing}を指さした。
knock = {NOM($actor)}は{$thing}を叩いたが、返事はなかった。
knock-person = {$thing}は叩かれたくなさそう{VERB("だ")}。
ring = {$thing}は鳴りそうに{VERB("ない")}。
blow = {NOM($actor)}は{$thing}に息を吹きかけたが、何も起こらなかった。
play = {$thing}は遊んだり演奏したりするものでは{VERB("ない")}。
wind = {$thing}を巻くことはでき{VERB("ない")}。
fold = {$thing}を畳む必要は{VERB("ない")}。
unfold = {$thing}を広げることはでき{VERB("ない")}。
inflate = {$thing}を膨らませることはでき{VERB("ない")}。
deflate = {$thing}の空気を抜くことはでき{VERB("ない")}。
type_on = {$thing}には何も入力でき{VERB("ない")}。
type = {$actor}の手元には、それを入力できるものが{VERB("ない")}。

## Joining and parting

tie = {$thing}を{$target}に結びつけても何にもなら{VERB("ない")}。
tie-2 = {$thing}を縛っても何にもなら{VERB("ない")}。
untie = {$thing}はどこにも結ばれてい{VERB("ない")}。
attach = {$thing}を{$target}に取り付けることはでき{VERB("ない")}。
detach = {$thing}は取り外せるものでは{VERB("ない")}。
fasten = {$thing}に留めるところは{VERB("ない")}。
unfasten = {$thing}に外すところは{VERB("ない")}。
plug = {$thing}に差し込めるプラグは{VERB("ない")}。
unplug = {$thing}はどこにもつながってい{VERB("ない")}。
screw = {$thing}に締めるところは{VERB("ない")}。
unscrew = {$thing}に緩めるところは{VERB("ない")}。
repair = {$thing}に直すところは見当たら{VERB("ない")}。
dismantle = {$thing}は分解しないでおくのがよさそう{VERB("だ")}。

## Small jobs

fill = {$thing}を{$source}で満たすことはでき{VERB("ない")}。
fill-2 = {NOM($actor)}には{$thing}を満たせるものが{VERB("ない")}。
pour = {$thing}を{$target}に注いでも辺りが汚れるだけ{VERB("だ")}。
pour-2 = {$thing}をこぼしても辺りが汚れるだけ{VERB("だ")}。
water = {$thing}は濡らさないほうが{VERB("いい")}。
dip = {$thing}を{$target}に浸しても何にもなら{VERB("ない")}。
mix = {$thing}は{$target}とは混ざら{VERB("ない")}。
mix-2 = {$thing}をかき混ぜる必要は{VERB("ない")}。
clean = {$thing}は十分きれい{VERB("だ")}。
dry = {$thing}を乾かす必要は{VERB("ない")}。
oil = {$thing}に油を差す必要は{VERB("ない")}。
sharpen = {$thing}を研ぐ必要は{VERB("ない")}。
cook = {$thing}を熱しても良くはなら{VERB("ない")}。
paint = {$thing}を飾り立てる必要は{VERB("ない")}。
write = {$thing}には何も書かないでおくのがよさそう{VERB("だ")}。
bury = {$thing}を隠す理由は{VERB("ない")}。
dig = {$thing}を掘っても何にもなら{VERB("ない")}。

## The body

jump = {$actor}はその場で跳び上がった。
jump_over = {$thing}を飛び越えても何にもなら{VERB("ない")}。
climb = {$thing}には登れ{VERB("ない")}。
climb_down = {$thing}を伝って降りることはでき{VERB("ない")}。
cross = {$thing}を渡ることはでき{VERB("ない")}。
ride = {$thing}はそんなふうには動か{VERB("ない")}。
swim = {$thing}で泳ぐことはでき{VERB("ない")}。
swim-2 = ここには{$actor}が泳げる場所は{VERB("ない")}。
fly = {$actor}は空を飛べ{VERB("ない")}。
hide = {$thing}は隠れ場所には向か{VERB("ない")}。
hide-2 = {$actor}が隠れられそうな場所は見当たら{VERB("ない")}。
lean = {NOM($actor)}はしばらく{$thing}にもたれた。
kneel = {$actor}はしばらく身をかがめた。
stretch = {$actor}は伸びをした。
dance = {NOM($actor)}は{$person}の周りで軽くステップを踏んだ。
dance-2 = {$actor}は軽くステップを踏んだ。
sleep = {$actor}は目が冴えて眠れ{VERB("ない")}。
wake_up = {$actor}はもう目を覚まして{VERB("いる")}。
breathe = {$actor}は深呼吸をした。
yawn = {$actor}はあくびをした。
cough = {$actor}は咳をした。
think = {$actor}はしばらく考えたが、何も思いつかなかった。
pray = {$actor}は祈ったが、答えはなかった。
sing = {$actor}は歌を一節口ずさんだ。
whistle = {$actor}は軽く口笛を吹いた。
yell = {$actor}は大声を上げた。
cast = {$actor}はそんな魔法を知ら{VERB("ない")}。
xyzzy = その言葉は、ここでは何の力も持た{VERB("ない")}。

## Manners and trade

yes = 誰に聞かれたわけでもないが、{$actor}は同意した。
no = 誰に聞かれたわけでもないが、{$actor}は異を唱えた。
sorry = {NOM($actor)}は{$person}に謝った。
sorry-2 = {$actor}は詫びの言葉を口にした。
thank = {NOM($actor)}は{$person}に温かい言葉をかけた。
goodbye = {NOM($actor)}は{$person}に別れを告げた。
goodbye-2 = {$actor}は別れを告げた。
call = {NOM($actor)}は{$person}に呼びかけた。
wave = {NOM($actor)}は{$person}に手を振った。
wave-2 = {$actor}は手を振った。
nod = {NOM($actor)}は{$person}にうなずいた。
nod-2 = {$actor}はうなずいた。
shrug = {$actor}は肩をすくめた。
bow = {NOM($actor)}は{$person}にお辞儀をした。
bow-2 = {$actor}はお辞儀をした。
smile = {NOM($actor)}は{$person}に微笑みかけた。
smile-2 = {$actor}は微笑んだ。
laugh = {NOM($actor)}は{$person}を見て笑った。
laugh-2 = {$actor}は笑った。
cry = {$actor}はしばし悲しみに沈んだ。
clap = {$actor}は拍手をした。
curse = {$actor}は小声で悪態をついた。
insult = {$person}を侮辱しても嫌われるだけ{VERB("だ")}。
threaten = {$person}を脅しても嫌われるだけ{VERB("だ")}。
kiss = 今は{$person}にキスをしている場合では{VERB("ない")}。
hug = 今は{$person}を抱きしめている場合では{VERB("ない")}。
pat = {NOM($actor)}は{$thing}を撫でた。
shake_hands = {NOM($actor)}は{$person}と握手をした。
shake_hands-lifeless = {$person}と握手することはでき{VERB("ない")}。
wake = {$person}は眠ってい{VERB("ない")}。
feed = {$person}はお腹が空いていないよう{VERB("だ")}。
assist = {$person}は今のところ助けを必要としてい{VERB("ない")}。
buy = {$thing}は売り物では{VERB("ない")}。
sell = {$thing}を買おうという人はい{VERB("ない")}。
pay = {NOM($actor)}が{$person}に払うものは何も{VERB("ない")}。
