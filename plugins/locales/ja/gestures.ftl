## Senses

smell = {$actor}は{$thing}の匂いを嗅いだが、変わったところはなかった。
smell-2 = {$actor}は辺りの匂いを嗅いだが、変わったところはなかった。
listen = {$actor}は{$thing}に耳を傾けたが、新たにわかったことはなかった。
listen-2 = {$actor}はしばらく耳を澄ましたが、新たにわかったことはなかった。
touch = {$actor}は{$tool}で{$thing}に触れたが、何も起こらなかった。
touch-2 = {$actor}は{$thing}に触れたが、変わった感触はなかった。
taste = {$actor}は{$thing}を舐めてみたが、変わった味はしなかった。
taste-person = {$thing}は舐められたくないだろう。
look_through = {$actor}は{$thing}越しに覗いたが、目新しいものは見えなかった。
look_through-2 = {$thing}の向こうは何も見えない。
look_through-dark = 暗すぎて{$thing}がよく見えない。
reach_in = {$thing}の中に手を入れることはできない。
consult = {$thing}には、それについて何も載っていない。
find = {$thing}ならすぐそこだ。
find-2 = {$thing}は{$place}が持っている。
find-3 = {$thing}なら{$place}の上だ。
find-4 = {$thing}なら{$place}の中だ。
count = {$thing}を数えても何の役にも立たない。
measure = {$thing}を測っても何の役にも立たない。

## Force

attack = {$thing}を攻撃しても事態が悪くなるだけだ。
hit = {$thing}を殴っても何にもならない。
kick = {$thing}を蹴っても何にもならない。
break = {$thing}を壊しても誰の得にもならない。
cut = {$thing}を切っても誰の得にもならない。
tear = {$thing}を破っても誰の得にもならない。
pierce = {$thing}に穴を開けても誰の得にもならない。
bend = {$thing}はそのままの形にしておくのがよさそうだ。
pry = {$thing}は力ずくではどうにもならない。
burn = {$thing}に火をつけるのは無謀だ。
melt = {$thing}が溶ける気配はない。
shoot = {$tool}で{$thing}を撃っても事態が悪くなるだけだ。
shoot-2 = {$thing}を撃つ理由はない。
throw_way = {$thing}をそちらへ投げても何にもならない。
throw_over = {$thing}を{$target}の向こうへ投げても何にもならない。

## Working things by hand

pull = {$actor}は{$thing}を引いたが、何も起こらなかった。
pull-person = {$thing}は引っ張られたくないだろう。
turn = {$actor}は{$thing}を回そうとしたが、何も起こらなかった。
turn-person = {$thing}は回されたくないだろう。
turn_over = {$thing}はその向きのままにしておくのがよさそうだ。
set = {$thing}をそのように設定することはできない。
adjust = {$thing}を調整する必要はない。
lift = {$thing}を持ち上げても何にもならない。
lower = {$thing}を下げても何にもならない。
move_with = {$tool}は{$thing}を動かす役には立たない。
put_under = {$target}の下に{$thing}を置けそうな場所はない。
put_behind = {$target}の後ろに{$thing}を置けそうな場所はない。
put_through = {$thing}は{$target}を通らない。
cover = {$tool}で{$thing}を覆っても何にもならない。
squeeze = {$actor}は{$thing}を握りしめたが、何も起こらなかった。
squeeze-person = {$thing}は握られたくないだろう。
rub = {$actor}は{$thing}をこすったが、何も起こらなかった。
rub-person = {$thing}はこすられたくないだろう。
shake = {$actor}は{$thing}を揺すったが、何も落ちてこなかった。
shake-person = {$thing}は揺さぶられたくないだろう。
wave_thing = {$actor}は{$thing}を振りかざしたが、何も起こらなかった。
swing = {$thing}を振り回しても何にもならない。
point = {$actor}は{$tool}を{$thing}に向けた。
point-2 = {$actor}は{$thing}を指さした。
knock = {$actor}は{$thing}を叩いたが、返事はなかった。
knock-person = {$thing}は叩かれたくないだろう。
ring = {$thing}は鳴りそうにない。
blow = {$actor}は{$thing}に息を吹きかけたが、何も起こらなかった。
play = {$thing}は遊んだり演奏したりするものではない。
wind = {$thing}を巻くことはできない。
fold = {$thing}を畳む必要はない。
unfold = {$thing}を広げることはできない。
inflate = {$thing}を膨らませることはできない。
deflate = {$thing}の空気を抜くことはできない。
type_on = {$thing}には何も入力できない。
type = {$actor}の手元には、それを入力できるものがない。

## Joining and parting

tie = {$thing}を{$target}に結びつけても何にもならない。
tie-2 = {$thing}を縛っても何にもならない。
untie = {$thing}はどこにも結ばれていない。
attach = {$thing}を{$target}に取り付けることはできない。
detach = {$thing}は取り外せるものではない。
fasten = {$thing}に留めるところはない。
unfasten = {$thing}に外すところはない。
plug = {$thing}に差し込めるプラグはない。
unplug = {$thing}はどこにもつながっていない。
screw = {$thing}に締めるところはない。
unscrew = {$thing}に緩めるところはない。
repair = {$thing}に直すところは見当たらない。
dismantle = {$thing}は分解しないでおくのがよさそうだ。

## Small jobs

fill = {$thing}を{$source}で満たすことはできない。
fill-2 = {$actor}には{$thing}を満たせるものがない。
pour = {$thing}を{$target}に注いでも辺りが汚れるだけだ。
pour-2 = {$thing}をこぼしても辺りが汚れるだけだ。
water = {$thing}は濡らさないほうがいい。
dip = {$thing}を{$target}に浸しても何にもならない。
mix = {$thing}は{$target}とは混ざらない。
mix-2 = {$thing}をかき混ぜる必要はない。
clean = {$thing}は十分きれいだ。
dry = {$thing}を乾かす必要はない。
oil = {$thing}に油を差す必要はない。
sharpen = {$thing}を研ぐ必要はない。
cook = {$thing}を熱しても良くはならない。
paint = {$thing}を飾り立てる必要はない。
write = {$thing}には何も書かないでおくのがよさそうだ。
bury = {$thing}を隠す理由はない。
dig = {$thing}を掘っても何にもならない。

## The body

jump = {$actor}はその場で跳び上がった。
jump_over = {$thing}を飛び越えても何にもならない。
climb = {$thing}には登れない。
climb_down = {$thing}を伝って降りることはできない。
cross = {$thing}を渡ることはできない。
ride = {$thing}はそんなふうには動かない。
swim = {$thing}で泳ぐことはできない。
swim-2 = ここには{$actor}が泳げる場所はない。
fly = {$actor}は空を飛べない。
hide = {$thing}は隠れ場所には向かない。
hide-2 = {$actor}が隠れられそうな場所は見当たらない。
lean = {$actor}はしばらく{$thing}にもたれた。
kneel = {$actor}はしばらく身をかがめた。
stretch = {$actor}は伸びをした。
dance = {$actor}は{$person}の周りで軽くステップを踏んだ。
dance-2 = {$actor}は軽くステップを踏んだ。
sleep = {$actor}は目が冴えて眠れない。
wake_up = {$actor}はもう目を覚ましている。
breathe = {$actor}は深呼吸をした。
yawn = {$actor}はあくびをした。
cough = {$actor}は咳をした。
think = {$actor}はしばらく考えたが、何も思いつかなかった。
pray = {$actor}は祈ったが、答えはなかった。
sing = {$actor}は歌を一節口ずさんだ。
whistle = {$actor}は軽く口笛を吹いた。
yell = {$actor}は大声を上げた。
cast = {$actor}はそんな魔法を知らない。
xyzzy = その言葉は、ここでは何の力も持たない。

## Manners and trade

yes = 誰に聞かれたわけでもないが、{$actor}は同意した。
no = 誰に聞かれたわけでもないが、{$actor}は異を唱えた。
sorry = {$actor}は{$person}に謝った。
sorry-2 = {$actor}は詫びの言葉を口にした。
thank = {$actor}は{$person}に温かい言葉をかけた。
goodbye = {$actor}は{$person}に別れを告げた。
goodbye-2 = {$actor}は別れを告げた。
call = {$actor}は{$person}に呼びかけた。
wave = {$actor}は{$person}に手を振った。
wave-2 = {$actor}は手を振った。
nod = {$actor}は{$person}にうなずいた。
nod-2 = {$actor}はうなずいた。
shrug = {$actor}は肩をすくめた。
bow = {$actor}は{$person}にお辞儀をした。
bow-2 = {$actor}はお辞儀をした。
smile = {$actor}は{$person}に微笑みかけた。
smile-2 = {$actor}は微笑んだ。
laugh = {$actor}は{$person}を見て笑った。
laugh-2 = {$actor}は笑った。
cry = {$actor}はしばし悲しみに沈んだ。
clap = {$actor}は拍手をした。
curse = {$actor}は小声で悪態をついた。
insult = {$person}を侮辱しても嫌われるだけだ。
threaten = {$person}を脅しても嫌われるだけだ。
kiss = 今は{$person}にキスをしている場合ではない。
hug = 今は{$person}を抱きしめている場合ではない。
pat = {$actor}は{$thing}を撫でた。
shake_hands = {$actor}は{$person}と握手をした。
shake_hands-lifeless = {$person}と握手することはできない。
wake = {$person}は眠っていない。
feed = {$person}はお腹が空いていないようだ。
assist = {$person}は今のところ助けを必要としていない。
buy = {$thing}は売り物ではない。
sell = {$thing}を買おうという人はいない。
pay = {$actor}が{$person}に払うものは何もない。
