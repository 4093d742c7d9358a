### Model-written, and not reviewed by native speakers.

## world.toml

# title = A Light for the Kittiwake
title = キティウェイク号に灯を

# intro = The Lights Board has sent you to Orrin Holm to count the spoons and close the lighthouse. It should not take long. The light went out by itself last night, and a freighter is on the rocks to prove it.
#
#     “Keeper’s broke her ankle,” says the man who lands you. “And the Kittiwake’s due tonight, with all the bairns home from school, and no way to turn her back. Somebody ought to get that lamp lit.”
#
#     He looks round the empty jetty, and then for some time at you. Then he starts his engine.
#
#     (Type “help” to learn how to play, and “hint” whenever you want a nudge.)
intro = 灯台局の命で、あなたはオリン島へやって来た。スプーンを数え、灯台を閉鎖するためである。長くはかかるまい。灯はゆうべひとりでに消えたし、その証拠に貨物船が一隻、岩に乗り上げている。

    「灯台守のばさま、足首折ってまってな」と、あなたを降ろした船頭が言う。「今晩はキティウェイク号が、学校帰りのわらしゃんどばみんな乗せて来るんだ。引き返せって知らせる手もねえ。誰かがあの灯ばつけねばなあ」

    船頭は人けのない桟橋を見回し、それからしばらくあなたを見る。そしてエンジンをかける。

    （遊び方は「ヘルプ」で、行き詰まったらいつでも「ヒント」でどうぞ。）

# not-followed = {$actor} {-listen} hard, and {-shrug}. You know too little of the language to give orders.
not-followed = {$actor}は懸命に耳を傾け、肩をすくめた。指図ができるほど、あなたはこの言葉を知らない。

# won = You have brought the Kittiwake home, with {$score} points out of 100, in {$turns} turns.
won = あなたはキティウェイク号を無事に迎え入れた。{$turns}ターンで、100点満点中{$score}点。

# Can also use $turns
# lost = The Kittiwake is lost. You scored {$score} points out of 100. “Undo” will turn back the clock.
lost = キティウェイク号は失われた。100点満点中{$score}点。「取り消す」で時計の針を戻せます。

# score-out-of = You have {$score} points out of 100.
score-out-of = 得点は100点満点中{$score}点です。

# player-description = An Assistant Inspector of Lights, second class, who has never so far seen one lit.
player-description = 灯台局の二等検査官補。灯のともった灯台は、まだ一度も見たことがない。

# coat-description = It was sold to you as showerproof.
coat-description = 小雨なら平気です、と言われて買った。

# folder-description = Board issue: a big stiff sleeve of clear red celluloid. Through it you can read the closure order, which looks as though it were on fire.
folder-description = 局の支給品で、赤く透き通ったセルロイドの、大きくて硬い書類挟みだ。中の閉鎖命令書が透けて読める。まるで燃えているように見える。

# closure-description = “The light at Orrin Holm, being surplus to requirements, shall be discontinued. The officer will recover: lens, one; kettle, one; spoons, three.” It wants only your signature.
closure-description = 「オリン島灯台ハ不要ニツキ之ヲ廃止ス。担当官ハ次ノ物品ヲ回収スベシ。レンズ、一。ヤカン、一。スプーン、三」。あとはあなたの署名を待つばかりだ。

# notes-description = Left to you by the last inspector, who retired early. “The islanders appear to speak our language. Do not be taken in. A BAIRN is a child, and a NEEP is a turnip. A PRESS is a cupboard. If you are asked for a thing and the request seems mad, it is some other thing. Ask one of them what the other meant.”
notes-description = 早期退職した前任者の置き土産だ。「島民は一見われわれと同じ言葉を話す。だまされてはいけない。ワラシは子供、カンブは蕪のこと（幹部ではない）。ミンジャは戸棚である。何かを頼まれて、正気の沙汰と思えなければ、それは別の何かのことだ。一人の言った意味は、もう一人に聞くとよい」

# keep-papers = You signed for that folder. It would take an emergency to part you from it.
keep-papers = その書類挟みには受領印を押してある。非常事態でもなければ手放せない。

# sign-nothing = That can wait until the ferry is in.
sign-nothing = それは連絡船が着いてからでいい。

# Can also use $thing
# count-spoons = Three. That is half your errand done.
count-spoons = 三本。これで用事の半分は済んだ。

# sea-description = Slate grey, and breathing slowly, like something asleep.
sea-description = 鉛色で、眠っている生き物のようにゆっくり息をしている。

# sky-description = A northern dusk, in no hurry. There is a long yellow crack of day left in the west.
sky-description = 北国の夕暮れは先を急がない。西の空に、昼が細長く黄色いひびになって残っている。

# sky-description-2 = The yellow has gone out of the west, and the first star is showing.
sky-description-2 = 西の黄色は消え、一番星が出ている。

# sky-description-3 = Night, and no moon.
sky-description-3 = 夜だ。月はない。

# island-description = Half a mile of grass, with a lighthouse to hold it down. It is something that you could be fond of.
island-description = 差し渡し八百メートルの草地に、飛ばされないよう灯台が載せてある。うっかりすると好きになりそうだ。

# lighthouse-description = Ninety feet of whitewash, with a dark glass head. It looks as if it is holding its breath.
lighthouse-description = 高さ二十七メートルの白塗りの塔に、暗いガラスの頭。息を止めているように見える。

# reef-description = They call it the Teeth. It runs half a mile out to the west, mostly just under the water.
reef-description = 島では「鬼の歯」と呼ぶ。西へ八百メートル、おおかたは水面のすぐ下に隠れて延びている。

# wreck-description = The Anneke, of Sarva, with her bows in the air. Your grandmother came from Sarva. She left you a clock and about forty words.
wreck-description = サルヴァ船籍のアンネケ号が、船首を宙に突き上げている。あなたの祖母もサルヴァの出だった。形見は時計が一つと、単語が四十ほど。

## shore.toml

# jetty-description = A thumb of wet stone stuck out into the sea. A track climbs north towards the lighthouse. There is a boathouse to the east, and to the west a strand, with the wreck lying off it on the reef.
jetty-description = 濡れた石の桟橋が、親指のように海へ突き出ている。坂道が北の灯台へ上っていく。東に舟小屋、西に砂浜があり、その沖の岩礁に難破船が横たわっている。

# track-description = Two ruts, worn in the stone by a hundred years of paraffin going up the hill.
track-description = 石に刻まれた二本のわだち。百年のあいだ、灯油がこの坂を上っていった跡だ。

# boathouse_outside-description = A tarred shed, east of here. Somebody inside is humming.
boathouse_outside-description = ここの東にある、タール塗りの小屋だ。中で誰かが鼻歌を歌っている。

# boatman-description = He is a dot already, and not a sorry one.
boatman-description = もう点になっている。すまなそうな点ではない。

# bell-appearance = A brass bell hangs from a post.
bell-appearance = 柱に真鍮の鐘が下がっている。

# bell-description = It is rung when the ferry is safely in, and at no other time.
bell-description = 連絡船が無事に着いたときに鳴らす。ほかのときには鳴らさない。

# Can also use $thing
# ring-bell = That is for when the ferry is in. Earn it.
ring-bell = それは連絡船が着いたときのものだ。鳴らしたければ働くことだ。

# strand-description = A curve of white sand, strewn with wreckage and somewhat dug. The jetty is east, and the dunes rise north to the kirkyard.
strand-description = 弓なりの白い砂浜に漂着物が散らばり、いくらか掘り返されている。桟橋は東。北は砂丘を上って墓地へ続く。

# strand-description-2 = A curve of white sand, strewn with wreckage. Last night’s gale has heaped a long, oddly square drift against the dunes. The jetty is east, and the kirkyard north.
strand-description-2 = 弓なりの白い砂浜に漂着物が散らばっている。ゆうべの嵐が砂丘のきわに、細長くて妙に四角い砂山を吹き寄せていった。桟橋は東、墓地は北だ。

# sand-description = There is a chest-shaped hole in it.
sand-description = 箱の形の穴があいている。

# sand-description-2 = Sand does not have corners as a rule. It is packed hard, and would need a spade.
sand-description-2 = 砂にはふつう角がない。固く締まっていて、掘るにはシャベルが要る。

# wreckage-description = Planks, weed and several thousand onions. Anything heavier has gone under the sand.
wreckage-description = 板切れと海藻と、数千個の玉ねぎ。それより重いものは砂の下だ。

# chest-description = Tin, painted blue, with some careful tulips on the lid.
chest-description = 青く塗ったブリキの箱で、ふたにはチューリップが丁寧に描いてある。

# primer-description = Damp, and much underlined.
primer-description = 湿っていて、傍線だらけだ。

# photograph-description = A girl of eight or so, scowling, in a school hat.
photograph-description = 八つくらいの女の子が、学校の帽子をかぶってむくれている。

# search-sand = A hand’s depth down, your nails scrape on tin. You will have to dig.
search-sand = 手首まで差し込むと、爪がブリキをこすった。掘るしかない。

# green-description = The middle of the island, and the only flat part. Six shuttered houses stand round a well. The track runs north to the lighthouse yard and south to the jetty. The kirkyard is west, the headland east.
green-description = 島の真ん中で、島でただ一つの平らな場所だ。鎧戸を閉めた家が六軒、井戸を囲んでいる。坂道は北の灯台の前庭と、南の桟橋へ続く。西は墓地、東は岬だ。

# houses-description = Everyone fit to row has taken the freighter’s crew to the mainland. Through a shutter you can see a small bed, made up fresh, with the corner turned down.
houses-description = 舟を漕げる者はみな、貨物船の乗組員を本土へ送りに行った。鎧戸の隙間から小さな寝床が見える。敷布を替えたばかりで、布団の端が折り返してある。

# well-description = Covered with an iron grating, ever since Magnie learned to walk.
well-description = マグニーが歩きはじめて以来、鉄格子でふたをしてある。

# nobody-home = Nobody is home.
nobody-home = 誰もいない。

# kirkyard-description = A roofless kirk, and a few rows of gravestones leaning away from the wind. The green is east, and the strand lies south.
kirkyard-description = 屋根のない教会と、風下へ傾いた墓石が数列。東は広場、南は砂浜だ。

# kirk-description = Four walls and a congregation of nettles.
kirk-description = 壁が四枚。参列者はイラクサばかりだ。

# graves-description = Drowned, drowned, lost at sea, drowned. Then comes the year that the light was built, and after that they die of all sorts of things.
graves-description = 溺死、溺死、海で行方不明、溺死。やがて灯台の建った年が来て、それからはみな、思い思いの理由で死んでいる。

# spade-description = The sexton’s. It does not get the use that it once did.
spade-description = 墓掘りのものだ。昔ほどは出番がない。

# Can also use $thing, $tool
# dig-graves = The idea is to keep people out of there.
dig-graves = そこに人を入れないために来たのではなかったか。

# headland-description = Short turf, and then a long drop. A split in the ground, the Gloup, sighs with every wave. Far below to the south, a cave opens in the foot of the cliff. The green is back to the west.
headland-description = 短い芝の先は、長い崖だ。潮吹き穴と呼ばれる地面の裂け目が、波のたびにため息をつく。南のはるか下、崖の根元に洞窟が口を開けている。広場へは西へ戻る。

# gloup-description = It goes down to some sea cave, and is too narrow to follow. Its breath smells of paraffin.
gloup-description = どこかの洞窟へ通じているが、狭くて入れない。吐く息が灯油くさい。

# gloup-description-2 = It goes down to the Parlour, and is too narrow to follow.
gloup-description-2 = 奥座敷へ通じているが、狭くて入れない。

# cliff-description = The tide sets straight from the wreck into that cave. Only a boat could follow it.
cliff-description = 潮は難破船からまっすぐあの洞窟へ流れ込んでいる。追いかけるには舟が要る。

# Can also use $way
# no-descent = Only a boat could reach the cave.
no-descent = 洞窟へは舟でしか行けない。

# gloup-breath = Up the Gloup comes a whiff of paraffin, and the clonk of a can nudging a rock.
gloup-breath = 潮吹き穴から灯油の匂いが上ってくる。缶が岩を小突く、こつんという音も。

# long-way-down = The Board would only send somebody else.
long-way-down = 局は代わりをよこすだけだ。

## croft.toml

# yard-description = A square of swept flagstones at the foot of the lighthouse, whose door is north. The keeper’s cottage is west, the store east, and the green south.
yard-description = 灯台の足元の、掃き清められた四角い石畳。灯台の扉は北にある。西は灯台守の官舎、東は倉庫、南は広場だ。

# flagstones-description = Swept yesterday, by somebody with two good ankles.
flagstones-description = きのう、足首が二つとも無事だった人が掃いた。

# cottage-description = Low and white, with its back to the weather. The way in is west.
cottage-description = 低くて白い家が、風に背を向けている。入り口は西だ。

# store_door-description = It opens outwards, or would, but for the pig.
store_door-description = 外開きだ。豚さえいなければ。

# store_door-description-2 = Green, and well rubbed at pig height.
store_door-description-2 = 緑色で、豚の高さのところがよく磨かれている。

# minister-appearance = The black pig is in a corner, thinking about turnips.
minister-appearance = 黒豚は隅で、蕪について思いを巡らせている。

# minister-appearance-2 = An enormous black pig lies asleep against the store door.
minister-appearance-2 = 途方もなく大きな黒豚が、倉庫の扉にもたれて眠っている。

# minister-description = The Minister looks at you as at a promising convert.
minister-description = 牧師さまは、見込みのある改宗者を見る目であなたを見ている。

# minister-description-2 = Thirty stone, black, with a white collar. He is known as the Minister. Only his appetite is awake.
minister-description-2 = 体重百九十キロ、黒ずくめで、襟だけが白い。人呼んで牧師さま。起きているのは食欲だけだ。

# Can also use $thing, $key
# minister-blocks = The door opens half an inch and meets pig. He will need a reason to move.
minister-blocks = 扉は一センチ開いて、豚に行き当たった。どいてもらうには理由が要る。

# minister-immovable = He weighs thirty stone, and does not stir. Can she really want this in her bed?
minister-immovable = 百九十キロの体はびくともしない。オスラは本当に、これを寝床に入れたいのだろうか。

# minister-immovable-2 = He weighs thirty stone. You would do better to appeal to his stomach.
minister-immovable-2 = 相手は百九十キロある。胃袋に訴えたほうがいい。

# minister-fed = One eye opens. The Minister rises, a section at a time, accepts the turnip, and bears it off to a corner to say grace. The store door is clear.
minister-fed = 片目が開いた。牧師さまは体を一区画ずつ起こし、蕪をお受けになると、食前の祈りのため隅へ運んでいった。倉庫の扉の前が空いた。

# Can also use $person, $thing
# minister-is-fed = You have nothing that he would get up for. A turnip might do it.
minister-is-fed = 起き上がってもらえそうなものは持っていない。蕪ならあるいは。

# minister-declines = The snout works briefly. It was hoping for a turnip.
minister-declines = 鼻がちょっと動いた。蕪を期待していたのだ。

# minister-grunts = He grunts, on a falling note.
minister-grunts = 尻下がりに、ぶう、と鳴いた。

# minister-grunts-2 = He hears you out, and sighs.
minister-grunts-2 = 最後まで聞いてから、ため息をついた。

# minister-grunts-3 = An ear moves.
minister-grunts-3 = 片耳が動いた。

# store-description = A cold stone room, with a shelf along one wall and the oil tank along the other. The yard is west.
store-description = 冷え冷えとした石の部屋で、一方の壁に棚、もう一方に灯油タンクがある。前庭は西だ。

# tank-description = Bone dry. Tied to the tap is a card: “No further deliveries. By order of the Board.” The initials are yours.
tank-description = からからに乾いている。蛇口に札が結んである。「以後ノ配給ヲ停止ス。灯台局」。押してあるのは、あなたの判だ。

# card-description = You remember initialling it. It was just before lunch.
card-description = 判を押した覚えがある。昼休みの直前だった。

# shelf-description = Scrubbed deal.
shelf-description = よく磨いた松の板だ。

# torch-description = Heavy, waterproof, and lightly chewed.
torch-description = 重くて、防水で、少しかじられている。

# matches-description = Lifeboat matches, for the great lamp. Each is good for about three seconds.
matches-description = 大灯用の防水マッチだ。一本で三秒ほどもつ。

# save-matches = They are ready when you are. Just light the burner.
save-matches = マッチはいつでも使える。あとはバーナーに火をつけるだけだ。

# save-matches-2 = Three seconds of light would not help. You keep them for the great lamp.
save-matches-2 = 三秒の明かりでは役に立たない。大灯のために取っておこう。

# kailyard-description = A garden the size of a tablecloth, inside a wall as high as your head. There is a row of kail and a row of turnips. The kitchen is east.
kailyard-description = テーブル掛けほどの畑を、背丈ほどの石垣が囲んでいる。ケールがひと畝、蕪がひと畝。台所は東だ。

# garden_wall-description = Built against the wind, and heightened against the pig.
garden_wall-description = 風よけに築かれ、豚よけに積み増された。

# kail-description = Even the pig will not eat it.
kail-description = 豚でさえ食べない。

# turnip_row-description = The rest are no bigger than marbles.
turnip_row-description = 残りはビー玉ほどしかない。

# turnip_row-description-2 = One is a monster. The ground is like iron, and would need a spade.
turnip_row-description-2 = 一つだけ化け物がある。土は鉄のように固く、掘るにはシャベルが要る。

# turnip-description = Purple, and as big as a head. A pig would cross a yard for it.
turnip-description = 紫色で、人の頭ほどある。豚なら庭の向こうからでも来るだろう。

# pull-turnip = The tops come off in your hand. It will have to be dug, with a spade.
pull-turnip = 葉だけが手に残った。シャベルで掘るしかない。

## cottage.toml

# kitchen-description = Warm, low and brown. A range mutters at one end, and a box bed is built into the other. Between them are a table and a tall cupboard. The scullery is north, the kailyard west, and the yard east.
kitchen-description = 暖かくて、天井が低くて、茶色い。一方の端でかまどがぶつぶつ言い、もう一方には箱寝台が造り付けてある。あいだにテーブルと背の高い戸棚。北は洗い場、西は菜園、東は前庭だ。

# range-description = Black iron, burning peat. It has not been out since the old king died.
range-description = 黒い鉄製で、泥炭を焚いている。先代の王様が亡くなって以来、火を落としたことがない。

# kettle-description = Kettle, one. It is full, and just off the boil.
kettle-description = ヤカン、一。沸いたばかりの湯がいっぱいに入っている。

# bed-description = A sort of wardrobe for sleeping in, with a quilt. It would not hold a pig.
bed-description = 中で寝るためのたんす、といったもので、布団が入っている。豚は入るまい。

# table-description = Scrubbed nearly white.
table-description = 磨かれすぎて白くなりかけている。

# loaf-description = The heel of a loaf, ready sliced. It is dull stuff without something spread on it.
loaf-description = パンの端っこで、もう切ってある。何か塗らないことには味気ない。

# chessman-description = A whalebone knight. Osla plays the next lighthouse by radio, and has just taken it.
chessman-description = 鯨の骨を馬の形に彫ったナイト。オスラは無線で隣の灯台と対局中で、これを取ったところだ。

# cupboard-description = Made from the door of some ship’s saloon. It still says GENTLEMEN.
cupboard-description = どこかの船のサロンの扉で作ってある。今も「殿方」と書いてある。

# jam-description = Rhubarb, and kept on the top shelf for a reason.
jam-description = ルバーブのジャムだ。いちばん上の段に置かれていたのには、わけがある。

# spoons-description = Stamped PROPERTY OF THE LIGHTS BOARD.
spoons-description = 「灯台局備品」と刻印がある。

# sandwich-description = Two inches thick and leaking at one side.
sandwich-description = 厚さ五センチ。片側から漏れている。

# Can also use $thing, $base
# spread-unfit = That would only make a mess.
spread-unfit = べたべたになるだけだ。

# Can also use $thing, $base
# spread = You empty the jar over the bread and fold it shut. You now have a jam sandwich.
spread = 瓶の中身を残らずパンにあけて、二つに折った。ジャムサンドができた。

# Can also use $dish, $rest
# prepare-other = You would not know where to begin.
prepare-other = どこから手をつければいいのか、見当もつかない。

# Can also use $dish, $rest
# prepare-made = You have made the only one that there was bread for.
prepare-made = パンは一つ分しかなく、その一つはもう作った。

# Can also use $dish, $rest
# prepare-lacking = You would need bread, and something sweet to go on it.
prepare-lacking = パンと、それに塗る甘いものが要る。

# Can also use $thing, $tool
# loaf-cut = It is sliced already, and only wants something on it.
loaf-cut = もう切ってある。あとは何か塗るだけだ。

# Can also use $thing, $key
# jam-open = The lid is loose already. Somebody has been at it.
jam-open = ふたはもう緩んでいる。先客があったらしい。

# Can also use $thing
# go-hungry = Somebody on this island wants that more than you do.
go-hungry = この島には、あなたよりそれを欲しがっている者がいる。

# scullery-description = A stone sink, a mangle, and a smell of yellow soap. The kitchen is south.
scullery-description = 石の流しと、洗濯物の絞り機と、黄色い石けんの匂い。台所は南だ。

# sink-description = One tap, cold, and a brick of soap.
sink-description = 蛇口が一つ。水しか出ない。それに煉瓦のような石けん。

# mangle-description = It has flattened the shirts of nine keepers.
mangle-description = 九代の灯台守のシャツをぺしゃんこにしてきた。

# bottle-description = Fat, stoppered, and almost too hot to hold.
bottle-description = 丸々として、栓が締まり、抱えていられないほど熱い。

# bottle-description-2 = A hot-water bottle, empty. It is fat and pinkish, and lies on its side on four stubby feet, with a round stopper at the front like a snout.
bottle-description-2 = 空の湯たんぽだ。丸々として薄桃色で、短い四本の足で腹ばいになり、正面に鼻づらのような丸い栓がついている。

# Can also use $thing
# warm-already = It is full, and very hot.
warm-already = もういっぱいで、とても熱い。

# Can also use $thing
# warm-cold = It needs hot water. There was a kettle in the kitchen.
warm-cold = お湯が要る。台所にやかんがあった。

# Can also use $thing
# warm = You fill the bottle from the kettle, and screw in its snout. It grows hot in your arms.
warm = やかんの湯を湯たんぽに注ぎ、鼻づらをねじ込んだ。腕の中でだんだん熱くなってくる。

# Can also use $thing, $support
# bottle-on-range = It would crack. Better to fill it from the kettle.
bottle-on-range = 割れてしまう。やかんの湯を入れるほうがいい。

# kettle-is-ready = The kettle is full, and hot. It only wants something to be poured into.
kettle-is-ready = やかんには熱い湯がいっぱいだ。あとは注ぐ先があればいい。

# open-bottle = It is better as it is.
open-bottle = そのままにしておくほうがいい。

# open-bottle-2 = The stopper turns easily. The bottle only wants filling.
open-bottle-2 = 栓は楽に回る。あとはお湯を入れるだけだ。

## sea.toml

# boathouse-description = Tar, rope and rafters. A slipway runs south into the sea, and the jetty is back to the west.
boathouse-description = タールと、綱と、梁。斜路が南の海へ下っている。桟橋へは西へ戻る。

# slipway-description = Twenty feet of weedy stone, sloping south.
slipway-description = 藻の生えた石の坂が六メートル、南へ下っている。

# rafters-description = Hung with tarry rope, all of it too rotten to trust and too good to throw away.
rafters-description = タールまみれの綱が下がっている。どれも使うには腐りすぎ、捨てるには惜しい。

# boat-appearance = A rowing boat sits high and dry at the top of the slip.
boat-appearance = 斜路のてっぺんに、手漕ぎボートが引き上げてある。

# boat-appearance-2 = The rowing boat bobs at the water’s edge.
boat-appearance-2 = 波打ち際で手漕ぎボートが揺れている。

# boat-appearance-3 = The boat rocks under you.
boat-appearance-3 = 足の下でボートが揺れる。

# boat-description = She floats like a gull. Get in, and name a direction.
boat-description = かもめのように浮かんでいる。乗り込んで、方角を言えばいい。

# boat-description-2 = Small, but built like a church. It would take two besides you, pushing together, to shift her.
boat-description-2 = 小さいが、教会なみに頑丈だ。動かすには、あなたのほかに二人、息を合わせて押す者が要る。

# oars-description = Tied to the boat, by someone who had met visitors before.
oars-description = ボートに結わえてある。よそ者に会ったことのある人の仕事だ。

# Can also use $way
# row-ashore = You would need a boat.
row-ashore = それにはボートが要る。

# Can also use $way
# row-aimless = Name a direction to row in.
row-aimless = 「南へ漕ぐ」のように、方角を指定してください。

# Can also use $thing
# boat-afloat = She is afloat already. Get in, and name a direction.
boat-afloat = もう浮かんでいる。乗り込んで、方角を言えばいい。

# boat-launches = The boat groans, thinks about it, and runs down the slip into the sea. She has room for one, and a cargo.
#
#     “Take a torch, to get in,” says Ilmar. “But we have such caves at home, and you will not find the way by looking. When you are inside, sammo the torch. Then follow the green.” Sammo is a new one on you.
boat-launches = ボートはうめき、しばし考え、それから斜路を滑って海に入った。乗れるのは一人と、荷物が少し。

    「入るには、懐中電灯、要ります」とイルマルが言う。「でも、こういう洞窟、私の国にもある。目で探しても道は見つからない。中に入ったら、懐中電灯をサンモする。それから、緑を追う」。サンモというのは初耳だ。

# boat-sticks = She rocks, and settles. It needs both your helpers at once: “Magnie and Ilmar, push the boat”.
boat-sticks = ボートはぐらりとして、また落ち着いた。二人同時でなければだめだ。「マグニーとイルマル、ボートを押して」

# boat-sticks-2 = She rocks, and settles. It would take two people who know boats, pushing together.
boat-sticks-2 = ボートはぐらりとして、また落ち着いた。舟に慣れた者が二人、息を合わせて押さなければ動かない。

# crew-stays-ashore = There is room in the boat for only one, and it had better be you.
crew-stays-ashore = ボートには一人しか乗れない。その一人は、あなたであるべきだろう。

# Can also use $way
# boat-is-dry = You cannot swim, and the boat is not in the water.
boat-is-dry = あなたは泳げないし、ボートは陸の上だ。

# Can also use $way
# board-first = You cannot swim.
board-first = あなたは泳げない。

# Can also use $way
# land-first = The boat stays here.
land-first = ボートはここに置いていく。

# stay-aboard = You cannot swim. It was not asked at the interview.
stay-aboard = あなたは泳げない。面接では聞かれなかった。

# sound-description = The swell lifts you and sets you down. The boathouse is north, and the reef grumbles to the west. To the east the tide slides under the cliff, into the mouth of a cave.
sound-description = うねりがあなたを持ち上げては下ろす。北は舟小屋、西では岩礁がうなっている。東では潮が崖の下へ、洞窟の口へと滑り込んでいく。

# Can also use $way
# avoid-reef = One wreck is enough.
avoid-reef = 難破船は一隻で足りている。

# Can also use $way
# cave-needs-light = The mouth of the cave is black and full of rocks. You would need a light to get in.
cave-needs-light = 洞窟の口は真っ黒で、岩だらけだ。入るには明かりが要る。

# cave-description = The wet walls dazzle, but you know now where the low arch is: northeast. Open water is west.
cave-description = 濡れた岩壁がまぶしいが、低いアーチの場所はもうわかっている。北東だ。沖へは西へ。

# cave-description-2 = The torch glares back at you from wet walls, folded like curtains. Any fold might hide a passage, and in this dazzle they all look alike. Open water is west.
cave-description-2 = カーテンのようにひだを寄せた濡れた岩壁が、懐中電灯の光をぎらぎら照り返す。どのひだにも抜け道がありそうで、このまぶしさではどれも同じに見える。沖へは西へ。

# folds-description = The arch is to the northeast, behind a fold of rock.
folds-description = アーチは北東の、岩のひだの陰にある。

# folds-description-2 = Glitter and black shadow, all jumping as the boat moves. The torch hides more than it shows.
folds-description-2 = ボートが動くたびに、きらめきと黒い影がいっせいに跳ねる。懐中電灯は、見せるより隠すほうが多い。

# cave_water-description = The tide is going somewhere, but you cannot see where. In the shadow of the boat, you think you catch a green spark.
cave_water-description = 潮はどこかへ向かっているが、行き先は見えない。ボートの影の中で、緑の火花が一つ光った気がする。

# Can also use $way
# cave-baffles = You row at a likely shadow, and it turns out to be rock.
cave-baffles = それらしい影へ漕ぎ寄せてみると、岩だった。

# Can also use $person
# green-too-faint = You lose it at once in the glare of the torch.
green-too-faint = 懐中電灯のまぶしさで、たちまち見失ってしまう。

# sea-fire = Then your eyes open properly, and the sea is alight. Green fire drips from the oars. Every ripple is drawn in it, and the tide is a shining road that bends away northeast, under a low arch that you had taken for a shadow.
sea-fire = やがて目が本当に開くと、海が燃えていた。オールから緑の火が滴る。さざ波の一つ一つがその火で描かれ、潮は輝く道となって北東へ曲がり、ただの影だと思っていた低いアーチをくぐっていく。

# admire_sea_fire = Millions of small lives, each with its own lamp. They stream away northeast, under the arch.
admire_sea_fire = 何百万もの小さな命が、めいめい自分の灯をともしている。北東へ、アーチの下へと流れていく。

# Can also use $thing
# hold-torch-to-douse = You would never find it again.
hold-torch-to-douse = 二度と見つからなくなる。

# nothing-lost-in-the-dark = This is no place to let go of {$thing}.
nothing-lost-in-the-dark = こんなところで{$thing}を手放すものではない。

# parlour-description = A round chamber with a beach of shingle, where the sea puts everything that it is keeping for later. A thread of air comes down from the Gloup. The arch is southwest.
parlour-description = 砂利の浜のある丸い岩室で、海はあとで使うつもりのものを何でもここにしまっておく。潮吹き穴から、ひとすじの風が下りてくる。アーチは南西だ。

# shingle-description = Pebbles, corks, and eleven left boots.
shingle-description = 小石と、コルクと、左足ばかりの長靴が十一。

# arch-description = Air gets in by the Gloup, and boats by the arch to the southwest.
arch-description = 風は潮吹き穴から、舟は南西のアーチから入る。

# can-description = Two gallons, from the Anneke’s deck cargo. It would keep the great lamp burning until morning.
can-description = アンネケ号の甲板に積まれていた九リットル缶。これだけあれば、大灯は朝までもつ。

# Can also use $way
# parlour-landfall = The keel grates on shingle, and the green fire dies. Something metal is knocking close by. You could use the torch now.
parlour-landfall = 舟底が砂利をこすり、緑の火が消えた。すぐそばで何か金物がこつこつ鳴っている。もう懐中電灯をつけてもいいだろう。

# can-stays-shut = Every drop of that is for the burner in the lamp room.
can-stays-shut = それは一滴残らず、灯室のバーナーのためのものだ。

## tower.toml

# tower_door-description = Iron, with forty coats of paint. The keeper has the key.
tower_door-description = 鉄の扉に、ペンキが四十回塗り重ねてある。鍵は灯台守が持っている。

# tower_foot-description = A round room, ringing with quiet. A stair winds up the wall, and through the middle of everything runs an open shaft that carries each whisper from top to bottom. A very small hatch leads down. The yard is south.
tower_foot-description = 静けさが耳に響く丸い部屋。階段が壁づたいに巻き上がり、真ん中を貫く吹き抜けは、ささやき声さえ上から下まで届ける。ごく小さなハッチが下へ通じている。前庭は南だ。

# shaft-description = The weight is creeping down its chain, an inch at a time.
shaft-description = おもりが鎖に吊られて、じりじりと下りてくる。

# shaft-description-2 = The weight that drives the lens should hang here. It has run right down into the pit. A voice would carry to anyone in the tower.
shaft-description-2 = レンズを回すおもりがここに下がっているはずだが、縦穴の底まで下りきっている。ここで声を出せば、塔の中の誰にでも届くだろう。

# steps-description = A hundred and four steps, each worn to a shallow dish.
steps-description = 百四段。どの段も浅い皿のようにすり減っている。

# hatch-description = It leads down to the weight pit, which is very dark. A child could get through it.
hatch-description = おもりの縦穴へ通じている。中は真っ暗だ。子供なら通れるだろう。

# Can also use $way
# hatch-too-small = {$actor} would stick at the shoulders. It needs somebody about the size of a boy.
hatch-too-small = {$actor}では肩がつかえる。男の子くらいの大きさの者が要る。

# pit-description = A stone well, with the weight at the bottom of it and the brake rope beside that.
pit-description = 石の井戸のような穴だ。底におもりがあり、そのわきにブレーキ綱がある。

# brake_rope-description = It holds off the brake for as long as it is pulled.
brake_rope-description = 引いているあいだだけ、ブレーキが外れる。

# call_down = “Pulling!” Magnie calls up the shaft.
call_down = 「引っぱってるど！」吹き抜けの下からマグニーが叫ぶ。

# call_down-2 = “I see the brake rope!” Magnie calls up the shaft. “Say when!”
call_down-2 = 「ブレーキ綱、あった！」吹き抜けの下からマグニーが叫ぶ。「合図してけろ！」

# call_down-3 = “It’s black dark!” Magnie calls up the shaft. “Will I switch on the torch?”
call_down-3 = 「真っ暗だ！」吹き抜けの下からマグニーが叫ぶ。「懐中電灯、つけていいが？」

# call_down-4 = “It’s black dark!” Magnie calls up the shaft. “I’ll never find the rope without a light. Shout me up, and give me one.”
call_down-4 = 「真っ暗だ！」吹き抜けの下からマグニーが叫ぶ。「明かりねば綱なんか見つからね。上さ呼んで、明かり持たせてけろ」

# stair-description = Halfway up, or halfway down. Beside a slit of window, the keepers have painted their names.
stair-description = 半分上ったところ、あるいは半分下りたところ。細い窓のわきに、代々の灯台守がペンキで名前を書いている。

# names-description = Nine keepers, of whom Osla is the last. Underneath, in pencil and rather low down: MAGNIE (NEXT).
names-description = 灯台守が九人、最後がオスラだ。その下の、だいぶ低いところに鉛筆で「マグニー（つぎ）」。

# slit-description = A strip of sea, with nothing on it yet.
slit-description = 細長い海。まだ何も浮かんでいない。

# watch_room-description = Brass clockwork fills half the room, with a card of instructions screwed to its case. The winding rope hangs over the shaft. There is a chart on the wall. A ladder goes up, and the stair down.
watch_room-description = 真鍮の回転装置が部屋の半分を占め、その外箱に説明書きがねじ留めしてある。巻き上げ綱が吹き抜けの上に垂れている。壁には海図。上へははしご、下へは階段だ。

# clockwork-description = It ticks like a contented cow.
clockwork-description = 満ち足りた牛のように、こち、こちと動いている。

# clockwork-description-2 = It turns the lens, when it is wound. The card says how.
clockwork-description-2 = 巻いてあればレンズを回す。巻き方は説明書きにある。

# instructions-description = “TO WIND. One keeper in the pit shall pull the brake rope. A second and stronger keeper in the watch room shall pull the winding rope. The Principal shall give the word TO BOTH AT ONCE.” Someone has added: “Or one keeper, running. O.” That would be the ankle.
instructions-description = 「巻キ方。一名ハ縦穴ニテブレーキ綱ヲ引ク。ヨリ強健ナル一名ハ当直室ニテ巻キ上ゲ綱ヲ引ク。台長ハ両名ニ同時ニ号令スベシ」。書き込みがある。「走れば一名でも可。オ」。足首の件はこれだろう。

# winding_rope-description = As thick as your wrist, with four hundredweight on the other end.
winding_rope-description = 手首ほどの太さで、向こうの端には二百キロがぶら下がっている。

# chart-description = The light is drawn as a wheel. Over safe water it shows white, and over the reef it shows red, through a red pane. A ship that sees red turns away. A ship that sees white comes on.
chart-description = 灯台の光が車輪のように描かれている。安全な海には白、岩礁の上には赤ガラスを通して赤。赤を見た船は向きを変える。白を見た船はそのまま来る。

# ladder-description = Eight brass rungs.
ladder-description = 真鍮の横木が八本。

# wind-by-rope = It is going nicely.
wind-by-rope = 快調に動いている。

# wind-by-rope-2 = The clockwork must be wound with the ropes. The card in the watch room says how.
wind-by-rope-2 = 回転装置は綱で巻き上げる。やり方は当直室の説明書きにある。

# Can also use $thing
# wound-already = The clockwork is wound until morning.
wound-already = 回転装置は朝までもつだけ巻いてある。

# weight-rises = Far down, the brake clanks off. Ilmar goes hand over hand, singing something with a great many verses, and the weight climbs the whole height of the tower. There is a tick, and then another. Overhead, three tons of glass begin to turn.
#
#     Magnie arrives at your elbow, black from head to foot and perfectly happy.
weight-rises = はるか下で、がちゃんとブレーキが外れた。イルマルがやたらと番の多い歌を歌いながら綱をたぐり、おもりは塔のてっぺんまで上っていく。こち、と音がして、もう一つ、こち。頭の上で、三トンのガラスが回りはじめた。

    気がつくとマグニーがそばにいる。頭から足まで真っ黒で、このうえなく幸せそうだ。

# weight-sticks = Nothing stirs. That rope needs a ship’s engineer on it, and somebody in the pit to hold off the brake.
weight-sticks = びくともしない。この綱には船の機関士が要る。それに、縦穴でブレーキを外しておく者も。

# weight-sticks-2 = The rope creaks, but the brake is on. Somebody must be down in the pit to pull it off.
weight-sticks-2 = 綱はきしむが、ブレーキがかかっている。誰かが縦穴に下りて外さなければならない。

# weight-sticks-3 = The rope creaks, but the brake is on. Magnie cannot find his rope in the dark.
weight-sticks-3 = 綱はきしむが、ブレーキがかかっている。マグニーは暗くて自分の綱が見つからないのだ。

# weight-sticks-4 = The brake clanks off, and on again. Somebody strong must pull in the watch room at the same moment.
weight-sticks-4 = ブレーキががちゃんと外れ、またかかった。同じ瞬間に、力のある者が当直室で引かなければならない。

# weight-sticks-5 = One rope is no good without the other. Give the word to both at once: “Magnie and Ilmar, pull the rope”.
weight-sticks-5 = 片方の綱だけではどうにもならない。二人に同時に号令しよう。「マグニーとイルマル、綱を引いて」

## lamp.toml

# lamp_room-description = The burner roars, and spokes of light wheel out through the lens. On the side towards the reef there is an empty frame where the red pane was. The gallery is west, and the ladder leads down.
lamp_room-description = バーナーがごうごうと鳴り、光の矢がレンズを抜けて回っていく。岩礁の側には、赤ガラスのはまっていた窓枠がぽっかり空いている。西は回廊、はしごは下へ続く。

# lamp_room-description-2 = A room made of windows, all clear but for one red pane on the side towards the reef. In the middle stands the lens, with the burner at its heart. The gallery is west, and the ladder leads down.
lamp_room-description-2 = 窓でできた部屋だ。どれも透明だが、岩礁の側に一枚だけ赤ガラスがある。中央にレンズが立ち、その心臓にバーナーがある。西は回廊、はしごは下へ続く。

# lens-description = A thousand prisms go by in procession, each with a small inspector upside down in it.
lens-description = 千のプリズムが行列して通る。どれにも小さな検査官が逆さまに入っている。

# lens-description-2 = Lens, one: a glass beehive, taller than you are. It should be turning.
lens-description-2 = レンズ、一。あなたより背の高い、ガラスの蜂の巣だ。本来なら回っているはずである。

# burner-description = You cannot look straight at it.
burner-description = まともには見られない。

# burner-description-2 = It is full of paraffin, and wants only a match.
burner-description-2 = 灯油は満タンで、あとはマッチ一本だ。

# burner-description-3 = A brass thing, no bigger than a teapot. The wick is trimmed, and the reservoir is dry.
burner-description-3 = 急須ほどの大きさしかない真鍮の道具だ。芯は切りそろえてあるが、油壺は空だ。

# windows-description = Spotless, ankle or no ankle.
windows-description = 足首がどうであれ、曇り一つない。

# pane-description = An empty frame, about foolscap size. It needs covering with something red that will let the light through.
pane-description = 書類ほどの大きさの、空の窓枠。赤くて光を通すもので覆わなければならない。

# pane-description-2 = It turns the beam red over the reef, to warn ships off. The gale has left a long crack in it.
pane-description-2 = 岩礁の上の光を赤く染めて、船を遠ざける。嵐のせいで長いひびが入っている。

# gallery-description = An iron balcony, with a rail and a great deal of air. You can see the whole island, the reef, and the wreck. The lamp room is east.
gallery-description = 鉄のバルコニー。手すりが一本と、たいへんな量の空気がある。島の全体と、岩礁と、難破船が見える。灯室は東だ。

# rail-description = You hold it tightly. It holds you back.
rail-description = あなたは手すりをしっかりつかむ。手すりのほうでも引き止めてくれる。

# ferry-description = She is steering straight for the white light, and so for the reef.
ferry-description = 白い光へまっすぐ、つまり岩礁へまっすぐ向かってくる。

# ferry-description-2 = A speck of masthead light, far out to the west. She is feeling her way, and waiting for a sign.
ferry-description-2 = はるか西に、マストの灯がぽつんと見える。手探りで進みながら、合図を待っている。

# Can also use $thing
# fuel-unfit = That does not run on paraffin.
fuel-unfit = それは灯油では動かない。

# Can also use $thing
# fuel-already = The burner is full.
fuel-already = バーナーは満タンだ。

# Can also use $thing
# fuel-dry = You have no paraffin.
fuel-dry = 灯油がない。

# Can also use $thing
# fuel = You pour in the paraffin, to the last drop, and put the can aside. The wick darkens.
fuel = 灯油を最後の一滴まで注ぎ、缶をわきへ置いた。芯が黒く濡れていく。

# light-too-soon = It is lit. The trouble is the colour.
light-too-soon = もうついている。問題は色だ。

# light-too-soon-2 = The burner is dry. It needs filling with paraffin.
light-too-soon-2 = バーナーは空だ。灯油を入れなければならない。

# light-too-soon-3 = Not until the lens is turning. A steady light means the harbour mouth, and she would steer straight at it.
light-too-soon-3 = レンズが回るまではだめだ。動かない光は港の入り口のしるしで、船はまっすぐ突っ込んでくる。

# light-too-soon-4 = You have nothing to light it with. There should be matches in the store.
light-too-soon-4 = 火をつけるものがない。倉庫にマッチがあるはずだ。

# light-the-lamp = The flame stands up, turns white, and is suddenly twenty miles long. Out in the west, a ship’s whistle whoops for joy.
#
#     Then the heat finds the crack in the red pane. It goes with a small clear note, and drops into the night. The beam that sweeps the reef is now white, for safe water, and the Kittiwake is turning towards it.
light-the-lamp = 炎が立ち上がり、白くなり、いきなり長さ三十キロになった。西の沖で、汽笛が歓声を上げる。

    そのとき、熱が赤ガラスのひびを見つけた。ガラスは小さく澄んだ音を立てて割れ、夜の中へ落ちていく。岩礁をなでる光はいまや白、安全な海のしるしだ。キティウェイク号がそちらへ舵を切りはじめた。

# Can also use $thing
# keep-it-lit = She is too close in now to be left in the dark. She needs to see red.
keep-it-lit = ここまで近づいた船を闇に放り出すわけにはいかない。赤を見せなければ。

# ferry-nears = The radio crackles. “White on the Teeth! You are showing white on the Teeth!” Through the roar of the burner, you gather that Osla wants that frame covered with something red.
ferry-nears = 無線機ががりがり鳴る。「鬼の歯が白だ！　鬼の歯さ白が出てるど！」バーナーの轟音ごしに察するところ、オスラはあの窓枠を何か赤いもので覆えと言っている。

# ferry-nears-2 = You can hear the Kittiwake’s engine now.
ferry-nears-2 = キティウェイク号のエンジンの音が聞こえてきた。

# ferry-nears-3 = Over the water, thinly, comes the sound of children singing.
ferry-nears-3 = 海の上をかすかに、子供たちの歌声が渡ってくる。

# ferry-nears-4 = She is almost on the reef. The beam goes by, and the folder under your arm throws a red stain across the floor.
ferry-nears-4 = 船はもう岩礁の目の前だ。光が通り過ぎ、小脇の書類挟みが床に赤いしみを落とした。

# ferry-nears-5 = She is almost on the reef.
ferry-nears-5 = 船はもう岩礁の目の前だ。

# shipwreck = The sound is not loud. The singing stops.
#
#     Ilmar and the rowing boat make eleven trips, and by dawn every child is ashore, grey and silent in a blanket. But the Kittiwake was the only ferry, and by spring the six houses are shuttered for good. The Board commends you for the spoons.
shipwreck = 大きな音ではなかった。歌がやんだ。

    イルマルが手漕ぎボートで十一往復し、夜明けまでに子供はみな岸に上がった。毛布にくるまり、灰色の顔で黙っている。だが連絡船はキティウェイク号一隻きりだった。春には、六軒の家の鎧戸は二度と開かなくなる。局はスプーンの件であなたを表彰する。

# Can also use $patch
# patch-early = The pane is cracked, but it is holding for now.
patch-early = ガラスにひびは入っているが、今のところはもっている。

# Can also use $patch
# patch-bare = There is no spare glass. You will have to cover the frame with something else red.
patch-bare = 予備のガラスはない。何かほかの赤いもので窓枠を覆うしかない。

# Can also use $patch
# patch-unfit = It must be something red, that will let the light through.
patch-unfit = 赤くて、光を通すものでなければならない。

# Can also use $patch
# patch = You shake the closure order out of the folder, and the wind has it at once. You slap the celluloid across the frame. The beam comes round, and the whole reef blazes red.
#
#     For a long breath, nothing. Then the masthead light checks, and swings, and the Kittiwake goes wide round the Teeth with her whistle going. You hold the folder there until your arms are dead and Magnie, far below, is ringing the jetty bell fit to crack it.
#
#     Your report is a short one. “Light essential. Order lost at sea. {$spoons_counted ->
#         [1] Spoons, three.
#        *[0] Spoons not counted; shall have to come again.
#     }”
patch = 書類挟みから閉鎖命令書を振り落とすと、風がたちまちさらっていった。セルロイドを窓枠に叩きつける。光が巡ってきて、岩礁が一面、真っ赤に燃え上がった。

    長いひと呼吸のあいだ、何も起こらない。やがてマストの灯がためらい、向きを変え、キティウェイク号は汽笛を鳴らしながら鬼の歯を大きく回り込んだ。あなたは書類挟みを押さえつづける。腕の感覚がなくなり、はるか下でマグニーが桟橋の鐘を割れんばかりに鳴らしだすまで。

    報告書は短い。「灯台ハ必要ナリ。命令書ハ海ニテ亡失。{$spoons_counted ->
        [1] スプーン、三。
       *[0] スプーン未確認ニツキ、再訪ヲ要ス。
    }」

## people.toml

# Can also use $way
# quiet-followers = {A($actor)} {-arrive}.
quiet-followers = {$actor}がやって来た。

# helpers-know-their-place = {$actor} {-leave} that to the Board’s own officer.
helpers-know-their-place = {$actor}は、それは局のお役人に任せることにした。

# Can also use $thing
# lamp-is-yours = {$actor} {-shake} his head. This one is yours to light.
lamp-is-yours = {$actor}は首を振った。この灯は、あなたがつけるのだ。

# deaf-ears = “I might,” says Magnie, “if I’d had a piece.”
deaf-ears = 「やってもいいけど」とマグニーは言う。「うまっこ、もらったらな」

# deaf-ears-2 = “I give the orders on this rock,” says Osla, “and I give them lying down.”
deaf-ears-2 = 「この島で指図するのはおらだ」とオスラは言う。「寝たままでもな」

# deaf-ears-3 = Ilmar looks at you gravely. He would like to be told what the trouble is, first.
deaf-ears-3 = イルマルは真顔であなたを見る。まず、何に困っているのか話してほしいらしい。

# deaf-ears-4 = The Minister answers to a higher authority.
deaf-ears-4 = 牧師さまは、もっと上のお方にお仕えしている。

# come-alone = Say whom you want, as in “Magnie, come here”.
come-alone = 「マグニー、こっちに来て」のように、誰を呼ぶのか指定してください。

# come = {$actor} {-come} to your side.
come = {$actor}がそばにやって来た。

# come-2 = {$actor} cannot get to you.
come-2 = {$actor}はあなたのところまで来られない。

# helpers-look = {$actor} {-have} nothing to report.
helpers-look = {$actor}から特に報告はない。

# Can also use $person
# no-tagging-along = You are supposed to be in charge.
no-tagging-along = 先頭に立つのはあなたのはずだ。

## osla.toml

# osla-appearance = Osla, the keeper, sits in the bed with one foot up and her arms folded.
osla-appearance = 灯台守のオスラが寝床に座り、片足を上げて腕を組んでいる。

# osla-description = Seventy or so, with eyes creased by looking a long way. Her ankle is splinted with a parallel ruler.
osla-description = 七十がらみで、目尻には遠くを見つづけた皺がある。足首の添え木は、海図用の平行定規だ。

# tower_key-description = As long as your hand, and warm from the quilt.
tower_key-description = 手のひらほどの長さで、布団のぬくもりが残っている。

# osla_set-description = It reaches the pocket radio and the next lighthouse, but not the Kittiwake.
osla_set-description = 携帯無線機と隣の灯台には届くが、キティウェイク号には届かない。

# radio-description = While you carry it, you can talk to Osla, or ask her about things, from anywhere.
radio-description = これを持っていれば、どこからでもオスラと話したり、ものを尋ねたりできる。

# osla-welcomes = “You’ll be the Board,” says Osla. “Come to shut me, and now you want the tower key. Well, I’ll not talk business with cold feet. Fetch my pig and put it in the bed with me, and see that it’s hot.”
osla-welcomes = 「局の人だべ」とオスラが言う。「閉めに来ておいて、今度は塔の鍵ばよこせってか。足がしゃっこいうちは、仕事の話はしねえ。おらの豚っこば持ってきて、寝床さ入れてけれ。あっつくしてな」

# Can also use $thing, $person
# osla-gets-pig = “There’s my pig.” It goes under the quilt, and her whole face comes undone by one notch.
#
#     “Now. You need paraffin, for your Board sent none. You need the clockwork wound, and that takes two besides yourself. Then a match. There’s Magnie, if you feed him, and a foreign man in the boathouse.” She gives you the tower key and a pocket radio. “Ask me about things. I’m not going anywhere.”
osla-gets-pig = 「これこれ、おらの豚っこ」。それが布団の下に収まると、顔ぜんたいがひと目盛りゆるんだ。

    「さて。まず灯油だ。おめの局が送ってよこさねがったからな。それから回転装置ば巻く。おめのほかに二人要る。あとはマッチ。人手なら、食わせればマグニーが使える。舟小屋さ異人さんもいる」。オスラは塔の鍵と携帯無線機をよこした。「何でも聞け。おらはどこさも行がねえ」

# Can also use $thing, $person
# osla-cold-pig = “That’s my pig, right enough, but it’s stone cold. Is there not a kettle?”
osla-cold-pig = 「たしかにおらの豚っこだども、石みてえにしゃっこい。やかんはねえのが？」

# osla-declines = “I know what it says. It’s a bonny colour, I’ll give it that.”
osla-declines = 「何て書いてあるかは知ってる。色だけはめんこいな」

# osla-declines-2 = “That’s for Magnie. He’s hollow.”
osla-declines-2 = 「それはマグニーさやれ。あれは中が空っぽだ」

# osla-declines-3 = “Two gallons! Up the tower with it.”
osla-declines-3 = 「九リットルもが！　早ぐ塔さ持ってげ」

# osla-declines-4 = “That’s not my pig.”
osla-declines-4 = 「それはおらの豚っこでねえ」

# osla-declines-5 = “Very nice. Is the lamp lit?”
osla-declines-5 = 「結構なもんだ。で、灯はついたのが？」

# key-after-pig = “Pig first.”
key-after-pig = 「豚っこが先だ」

# Can also use $person
# osla-greeted = “My pig,” says Osla. “Hot. In the bed. It’s not a hard sentence.”
osla-greeted = 「豚っこ」とオスラは言う。「あっつくして。寝床さ。難しい話でねえべ」

# Can also use $person
# osla-greeted-2 = “Something red, over that frame! What’s that you’ve been carrying about all night?”
osla-greeted-2 = 「赤いもんで、その窓枠ばふさげ！　おめ、ひと晩じゅう何ば抱えて歩いてた？」

# Can also use $person
# osla-greeted-3 = “Get Magnie on your side. He’ll do anything for a piece.”
osla-greeted-3 = 「マグニーば味方につけれ。うまっこのためなら何でもする」

# Can also use $person
# osla-greeted-4 = “You’ll need the foreign man. Find some way to talk to him.”
osla-greeted-4 = 「あの異人さんが要る。何とかして話ばつけれ」

# Can also use $person
# osla-greeted-5 = “Paraffin. Whatever comes off a wreck ends up in the cave, and there’s a boat.”
osla-greeted-5 = 「灯油だ。難破船から流れたもんは、みんな洞窟さ行ぐ。ボートならあるべ」

# Can also use $person
# osla-greeted-6 = “The clockwork. Boy in the pit, man in the watch room, and one shout for both.”
osla-greeted-6 = 「回転装置だ。わらしは縦穴、男は当直室、号令はいっぺんに」

# Can also use $person
# osla-greeted-7 = “Fill the burner and light it. What are you talking to me for?”
osla-greeted-7 = 「バーナーさ灯油入れて、火ばつけれ。おらと喋ってる場合が？」

# osla-topics = “Not the Minister! In my bed? Is that how they live in town? My pig, with the stopper.”
osla-topics = 「牧師さまでねえ！　あれば寝床さ？　町ではそうやって暮らしてるのが？　おらの豚っこだ、栓のついたほう」

# osla-topics-2 = “Aye, my pig. It’s in the scullery, and the kettle’s on the range.”
osla-topics-2 = 「んだ、おらの豚っこだ。洗い場さある。やかんはかまどの上だ」

# osla-topics-3 = “The Minister? He’ll shift for a neep, and not for the Last Trump.”
osla-topics-3 = 「牧師さまが？　最後の審判のラッパでも動がねえが、カンブなら動ぐ」

# osla-topics-4 = “Pig first.”
osla-topics-4 = 「豚っこが先だ」

# osla-topics-5 = “A piece is bread with jam on it. What else would it be? The jam’s in the press.”
osla-topics-5 = 「うまっこったら、パンさジャム塗った、うめえやつだべ。ほかに何がある。ジャムはミンジャの中だ」

# osla-topics-6 = “The press. The tall thing with the door on it.”
osla-topics-6 = 「ミンジャはミンジャだ。その、戸のついた背の高いやつ」

# osla-topics-7 = “My sister’s grandson. He goes round and round the island like a dog in a basket. He’ll work for a piece.”
osla-topics-7 = 「妹の孫だ。寝つけねえ犬みてえに、島ばぐるぐる回ってる。うまっこやれば働ぐ」

# osla-topics-8 = “He wouldn’t leave with the rest. He’s lost a box, I think. He keeps looking at the strand.”
osla-topics-8 = 「みんなと一緒には行がねがった。箱ばなくしたんでねえべか。浜のほうばかり見てる」

# osla-topics-9 = “Fourteen bairns, and her wireless broken since June. She’ll steer by the light, or by guess.”
osla-topics-9 = 「わらしが十四人。無線は六月から壊れたままだ。灯ば頼りに来るか、勘で来るかだな」

# osla-topics-10 = “I burned the last of it at three this morning. Yon wreck had cans on deck. They’ll be in the cave by now.”
osla-topics-10 = 「今朝の三時に、最後の一滴ば焚いた。あの難破船、甲板さ缶ば積んでたな。今ごろは洞窟だべ」

# osla-topics-11 = “There’s an inner room. The smugglers found it every time, and they never dared show a light.”
osla-topics-11 = 「奥にもうひと部屋ある。密輸の連中はいっぺんも迷わねがった。明かりなんぞ、つけられねえのにな」

# osla-topics-12 = “One pulls in the pit, one in the watch room, both at once. I tried being both. Hence the ankle.”
osla-topics-12 = 「一人が縦穴、一人が当直室で、いっぺんに引ぐ。おらは一人で両方やってみた。それでこの足だ」

# osla-topics-13 = “Red over the Teeth, white over the channel. I asked for a spare pane in the spring.”
osla-topics-13 = 「鬼の歯の上は赤、水路の上は白。替えのガラスは、春に頼んだんだどもな」

# osla-topics-14 = “Paraffin in the burner, the clockwork wound, and a match. Forty-one years, and never dark till last night.”
osla-topics-14 = 「バーナーさ灯油、回転装置ば巻いて、マッチ一本。四十一年、ゆうべまでいっぺんも消さねがった」

# osla-topics-15 = “It takes two to launch her, and you’re not one of them.”
osla-topics-15 = 「海さ下ろすには二人要る。おめは数に入らねえ」

# osla-topics-16 = “In the store, behind the Minister.”
osla-topics-16 = 「倉庫だ。牧師さまの後ろ」

# osla-topics-17 = “In the kirkyard, where it was last wanted.”
osla-topics-17 = 「墓地だ。最後に用があったとこさある」

# osla-topics-18 = She is quiet for a moment. “They all got off. I watched them, with my lamp dark.”
osla-topics-18 = オスラはしばらく黙っていた。「みんな助かった。おらは見てた。灯の消えた塔の下で」

# osla-topics-19 = “Surplus to requirements. Well. The spoons are in the press, when you’ve a minute.”
osla-topics-19 = 「不要につき、か。まあいい。スプーンはミンジャの中だ。手が空いたら数えれ」

# osla-topics-20 = “I was born in this bed, and I’m not fond of being back.”
osla-topics-20 = 「おらはこの寝床で生まれた。戻ってきてうれしいとこでねえ」

# osla-topics-21 = “Six houses. It would be none, without the ferry.”
osla-topics-21 = 「家が六軒。連絡船がねば、一軒も残らねえ」

# osla-topics-22 = “That’ll not light the lamp.”
osla-topics-22 = 「そんだ話で灯はつかねえ」

# osla-topics-23 = “Ask me in the morning.”
osla-topics-23 = 「朝になってから聞け」

## magnie.toml

# magnie-appearance = Magnie stands by, with jam on him.
magnie-appearance = マグニーがジャムをつけたまま控えている。

# magnie-appearance-2 = A boy called Magnie, according to his jersey, is kicking a stone about.
magnie-appearance-2 = 男の子が石を蹴っている。セーターによれば、マグニーというらしい。

# magnie-description = Nine years old and narrow as an eel, in a jersey with his name knitted in. He looks hungry.
magnie-description = 九歳で、うなぎのように細い。セーターに名前が編み込んである。腹をすかせた顔だ。

# magnie-fed = “Now that’s a piece,” says Magnie, and it is gone. He wipes his hands on his name. “Right. My sister’s on that boat. What do we do?”
magnie-fed = 「これがうまっこだ」とマグニーが言ったときには、もうなくなっていた。自分の名前で手を拭く。「よし。あの船さ、姉ちゃん乗ってるんだ。何すればいい？」

# orders-explained = (Magnie will follow you now, and take orders: “Magnie, go north”, “Magnie, stay”, “Magnie, follow me”.)
orders-explained = （マグニーがついてくるようになり、指図も聞きます。「マグニー、北へ行って」「マグニー、ここで待って」「マグニー、ついてきて」）

# magnie-unimpressed = He looks at the knight, and then at you, with pity. “A piece. To eat.”
magnie-unimpressed = マグニーはナイトを見て、それから気の毒そうにあなたを見た。「それは馬っこ。おらのは、食ううまっこ」

# magnie-unimpressed-2 = “That’s only bread. It’s not a piece till there’s jam on it.”
magnie-unimpressed-2 = 「ただのパンだべ。ジャム塗らねば、うまっこでねえ」

# magnie-unimpressed-3 = He is tempted. “It has to be on bread, or it’s stealing.”
magnie-unimpressed-3 = 心は動いたようだ。「パンさ塗ってねば、盗み食いになる」

# magnie-unimpressed-4 = “That’s for pigs.”
magnie-unimpressed-4 = 「それは豚の食うもんだ」

# magnie-unimpressed-5 = “That’s Osla’s pig. She’ll want it hot.”
magnie-unimpressed-5 = 「それ、オスラの豚っこだ。あっつくしねば怒られるど」

# magnie-unimpressed-6 = “That’s not a piece.”
magnie-unimpressed-6 = 「それ、うまっこでねえ」

# Can also use $person
# magnie-greeted = “Are you the Board? I could help you. I know everything here. But I’d need a piece first.”
magnie-greeted = 「局の人が？　手伝ってやってもいいど。島のことなら何でも知ってる。でもその前に、うまっこけろ」

# Can also use $person
# magnie-greeted-2 = “There’s a spider down here with a face!”
magnie-greeted-2 = 「ここさ、顔のある蜘蛛いるど！」

# Can also use $person
# magnie-greeted-3 = “Ready,” says Magnie. “Tell me what to do.”
magnie-greeted-3 = 「いつでもいいど」とマグニーは言う。「何すればいい？」

# magnie-topics = “A piece of what? Just a piece. Osla makes them, only she’s in bed. She keeps the sticky part in the press.”
magnie-topics = 「どんな馬って？　うまっこはうまっこだ。オスラが作ってけるんだけど、今は寝てる。べたべたするほうは、ミンジャさしまってある」

# magnie-topics-2 = “Rhubarb’s best.”
magnie-topics-2 = 「ルバーブがいちばんだ」

# magnie-topics-3 = He has to sit down. “You never tried to lift the Minister! Her pig’s the stone one, in the scullery. For her feet.”
magnie-topics-3 = マグニーは笑いすぎて座り込んだ。「まさか牧師さま持ち上げようとしたのが！　オスラの豚っこは瀬戸物のだ。洗い場さある。足あっためるやつ」

# magnie-topics-4 = “The Minister’ll do anything for a neep. They’re in the kailyard, but you need the spade.”
magnie-topics-4 = 「牧師さまはカンブのためなら何でもする。菜園さあるけど、シャベル要るど」

# magnie-topics-5 = “In the kitchen. With the door. Do you not have them in town?”
magnie-topics-5 = 「台所の。戸のついたやつ。町にはねえのが？」

# magnie-topics-6 = “Kirkyard.”
magnie-topics-6 = 「墓地」

# magnie-topics-7 = “She’s in the cottage, up by the light. She’s not as cross as she sounds. Nearly, though.”
magnie-topics-7 = 「灯台のわきの官舎さいる。声ほどはおっかなくねえよ。ちょっとしか違わねえけど」

# magnie-topics-8 = “The foreign man was digging on the strand with his hands. Then he went and sat in the boathouse.”
magnie-topics-8 = 「異人さん、手で浜ば掘ってた。それから舟小屋さ行って、座ってる」

# magnie-topics-9 = “My sister’s on it. I don’t miss her.” He looks out to sea again.
magnie-topics-9 = 「姉ちゃんが乗ってる。べつに会いたくねえけど」。そう言って、また沖を見た。

# magnie-topics-10 = “The Gloup smells of paraffin today. That’s over the cave. You’d need the boat.”
magnie-topics-10 = 「今日は潮吹き穴が灯油くせえ。あの下、洞窟なんだ。ボート要るど」

# magnie-topics-11 = “Me and a big man could launch her, if you told us both together.”
magnie-topics-11 = 「おらと、でっけえ大人が一人いれば下ろせる。二人いっぺんに言ってければな」

# magnie-topics-12 = “I can get down the pit, where the brake is. I’m not allowed. I’d need the torch.”
magnie-topics-12 = 「おら、ブレーキのある縦穴さ入れるど。入るなって言われてるけど。懐中電灯が要る」

# magnie-topics-13 = “In the store. I’m not allowed those either.”
magnie-topics-13 = 「倉庫だ。それも触るなって言われてる」

# magnie-topics-14 = “I slept through it,” he says bitterly.
magnie-topics-14 = 「寝てて見逃した」と、マグニーは悔しそうに言う。

# magnie-topics-15 = “I’m going to be keeper next.”
magnie-topics-15 = 「次の灯台守はおらだ」

# magnie-topics-16 = “Osla says you’ve a heart like a rubber stamp. Can I see it?”
magnie-topics-16 = 「おめの心臓はゴム印でできてるって、オスラが言ってた。見せてけろ」

# magnie-topics-17 = “Dunno,” says Magnie.
magnie-topics-17 = 「知らね」とマグニーは言う。

# magnie-topics-18 = “We’ve not done that at school.”
magnie-topics-18 = 「それ、まだ学校で習ってね」

## ilmar.toml

# ilmar-appearance = Ilmar waits, with his sleeves rolled.
ilmar-appearance = イルマルが袖をまくって待っている。

# ilmar-appearance-2 = Ilmar sits humming in a blanket.
ilmar-appearance-2 = イルマルが毛布にくるまって座り、鼻歌を歌っている。

# ilmar-description = The Anneke’s engineer, with a cap, and forearms like bollards. The tune is one that your grandmother hummed.
ilmar-description = アンネケ号の機関士だ。帽子をかぶり、腕は係船柱のように太い。鼻歌は、祖母がよく口ずさんでいた曲だ。

# cap-description = A tulip, in chain stitch, by a beginner.
cap-description = チューリップが一輪、鎖縫いで刺してある。習いたての手だ。

# study-primer = It is meant for Sarvan seamen abroad, but works quite well backwards. As you turn the damp pages your grandmother’s kitchen comes back, word by word, with the smell of caraway. You might follow half of what {$ilmar} says, now.
study-primer = 外国へ行くサルヴァの船乗り向けの本だが、逆向きにも十分使える。湿ったページをめくるうちに、祖母の台所が一語ずつ、キャラウェイの香りとともによみがえってきた。これで{$ilmar}の話も半分くらいはわかりそうだ。

# Can also use $thing
# reread-primer = You have had all that it can give. The last pages are pulp; the rest must come from {$ilmar}.
reread-primer = この本から学べることは学んだ。終わりのほうはふやけて読めない。あとは{$ilmar}に教わるしかない。

# Can also use $word
# look_up = It is in no book. But your grandmother used to say it, last thing at night, with her hand on the switch.
look_up = どの本にも載っていない。けれど祖母がよく言っていた。夜、寝る間際に、スイッチに手をかけて。

# Can also use $word
# look_up-2 = You had better read the phrase book from the beginning.
look_up-2 = 会話帳を初めから読んだほうがいい。

# Can also use $word
# look_up-3 = You find nothing. It would be quicker to ask somebody.
look_up-3 = 見つからない。誰かに聞くほうが早い。

# Can also use $thing
# sammo-unknown = If only you knew what it meant. You could ask, or look it up.
sammo-unknown = 意味さえわかればいいのだが。誰かに聞くか、「サンモの意味を調べる」か。

# Can also use $thing
# sammo-aimless = You would have to say what to put out.
sammo-aimless = 何を消すのかも指定してください。

# ilmar-gets-photograph = “My daughter. She hates that hat.” He dries it on his blanket for a long time, and puts it inside his cap.
ilmar-gets-photograph = 「私の娘です。この帽子、大きらい」。彼は写真を毛布で長いことぬぐってから、帽子の内側にしまった。

# Can also use $thing
# lesson-known = You have that word already. He looks round for something new.
lesson-known = その単語はもう習った。彼は何か新しいものはないかと見回している。

# lesson = He names {$thing}, and you say it back until he stops wincing. He holds up two fingers: two more.
lesson = 彼が{$thing}の名前を言い、あなたは相手が顔をしかめなくなるまで繰り返した。彼は指を二本立てる。あと二つ。

# lesson-2 = He names {$thing}, and tells you a short story about it. You laugh in nearly the right place. One more.
lesson-2 = 彼は{$thing}の名前を言い、それにまつわる小話をした。あなたはだいたい正しいところで笑った。あと一つ。

# lesson-3 = He names {$thing}, and you answer with a whole sentence that you did not know you had.
lesson-3 = 彼が{$thing}の名前を言うと、あなたの口から、知っているとも思わなかった文がまるごと出てきた。

# enlist = You tell him, in the grammar of a child of five: dark lamp, no oil, boat full of children.
#
#     He is on his feet before you have finished. “Children, on those rocks? No. We had oil on deck, and I saw the tide take it into the cave. So first this boat, and for that I need one more to push. I go where you go. Only say what to do.”
enlist = あなたは五歳児の文法で伝えた。灯、暗い。油、ない。船、子供いっぱい。

    言い終わる前に、彼は立ち上がっていた。「子供が、あの岩に？　いけない。甲板に油、ありました。潮が洞窟へ運ぶの、私、見た。だからまず、このボート。押すのに、もう一人要ります。あなたの行くところ、私も行く。何をするか、言ってください」

## sarvan.toml

# Can also use $person
# ilmar-greeted = It is Sarvan, your grandmother’s language. “Good evening. My box is under the sand, and in the box is a book for talking.”
ilmar-greeted = サルヴァ語だ。祖母の言葉である。「こんばんは。私の箱、砂の下です。箱の中に、話すための本、あります」

# Can also use $person
# ilmar-greeted-2 = “So you found my box! But a book is only bones. Show me three things, and I give you their names.”
ilmar-greeted-2 = 「私の箱、見つけましたね！　でも、本は骨だけ。物を三つ、見せてください。私、その名前をあげます」

# Can also use $person
# ilmar-greeted-3 = “Into the cave with the torch, then sammo the torch, then follow the green.”
ilmar-greeted-3 = 「懐中電灯で洞窟に入る。それから懐中電灯をサンモする。それから、緑を追う」

# Can also use $person
# ilmar-greeted-4 = “Say what to do, and I do it.”
ilmar-greeted-4 = 「何をするか、言ってください。私、やります」

# ilmar-topics = He licks his finger and thumb, and pinches out an invisible candle.
ilmar-topics = 彼は親指と人さし指をなめ、見えないろうそくの芯をつまんでみせた。

# ilmar-topics-2 = “Forty cans on deck. The tide took them into the cave, and one at least will be whole.”
ilmar-topics-2 = 「甲板に四十缶。潮が洞窟へ運びました。一つくらいは、無事でしょう」

# ilmar-topics-3 = “Sammo the torch, and follow the green. At home we call it the herring’s candle.”
ilmar-topics-3 = 「懐中電灯をサンモして、緑を追う。私の国では、ニシンのろうそく、と呼びます」

# ilmar-topics-4 = “The boy and I together can push her. Say it to us both.”
ilmar-topics-4 = 「あの男の子と私、一緒なら押せます。二人に言ってください」

# ilmar-topics-5 = “Put me by the heavy rope, and someone small by the brake. Then say pull, to both.”
ilmar-topics-5 = 「私を重い綱のところに、小さい誰かをブレーキのところに。それから二人に、引け、と言う」

# ilmar-topics-6 = “My Liisi made the tulips. She goes to school by a boat also.”
ilmar-topics-6 = 「チューリップは、うちのリーシの作です。あの子も、船で学校へ行きます」

# ilmar-topics-7 = “She must not go where mine went.”
ilmar-topics-7 = 「私の船が行ったところへ、行かせてはいけない」

# ilmar-topics-8 = “Nineteen years I kept that engine dry. We looked for your light, and there was only night.”
ilmar-topics-8 = 「十九年、あのエンジンを濡らさなかった。あなたたちの灯を探しました。夜しか、なかった」

# ilmar-topics-9 = “Your grandmother was from the north. You say everything as if it were bad news.”
ilmar-topics-9 = 「おばあさんは北の人ですね。あなたは何を言っても、悪い知らせのようだ」

# ilmar-topics-10 = “He brought me an onion. One of my own, but it was kind.”
ilmar-topics-10 = 「玉ねぎを一つ、くれました。もともと私のですが、親切です」

# ilmar-topics-11 = “She shouted us ashore from the cliff, on one leg. I would sail with her.”
ilmar-topics-11 = 「崖の上から、片足で、怒鳴って私たちを岸へ導いた。あの人の船なら、私、乗ります」

# ilmar-topics-12 = He turns it over, and shrugs. “Ask me about engines.”
ilmar-topics-12 = 彼はしばらく考えて、肩をすくめた。「エンジンのこと、聞いてください」

# ilmar-mimes = He points west to the strand, mimes digging, and opens his hands like a book.
ilmar-mimes = 彼は西の砂浜を指さし、掘るまねをして、両手を本のように開いた。

# ilmar-mimes-2 = He opens his hands like a book, and runs a finger along the lines for you to read.
ilmar-mimes-2 = 彼は両手を本のように開き、読めというように指で行をなぞった。

# ilmar-mimes-3 = He points at the things that you carry, and then at his eyes: he wants to be shown them.
ilmar-mimes-3 = 彼はあなたの持ち物を指さし、それから自分の目を指さした。見せてほしいのだ。

# ilmar-gives-his-name = Then he remembers his manners, thumps his chest, and gives you his name: Ilmar.
ilmar-gives-his-name = それから彼は礼儀を思い出し、胸をどんと叩いて名乗った。イルマル。

# Can also use $thing
# ilmar-is-proud = “There! You talk like somebody’s grandmother, but you talk. Now tell me what the trouble is.”
ilmar-is-proud = 「ほら！　どこかのおばあさんみたいですが、話せています。さあ、何に困っているか、聞かせてください」

## hints.toml

# help = Say what to do in plain words: “look”, “examine the bell”, “take the spade and go east”. For short there are “l”, “x”, “i” for what you carry, “z” to wait, and “n”, “e”, “u” and the like. “Go to” leads back to any place that you have seen.
#
#     People matter here: “talk to Magnie”, “ask Osla about the light”, “show the folder to Osla”. Once they are willing, you can give orders to one or to several: “Magnie and the sailor, go up”.
#
#     “Hint” gives a nudge, and a second “hint” a shove. There are also “score”, “undo”, “again”, “save”, “restore”, “restart” and “quit”. Nothing that you do can spoil the game, and there is no hurry until the lamp is lit.
help = したいことを普通の言葉で入力してください。「見る」「鐘を調べる」「シャベルを取って東へ行く」といった具合です。移動は「北」「東」「上」など方角だけでもかまいません。「持ち物」で持っている物を確かめ、「待つ」で時間を進めます。一度訪れた場所へは「桟橋へ行く」のようにして戻れます。

    この島では人が頼りです。「マグニーと話す」「オスラに灯台について聞く」「オスラに書類挟みを見せる」。その気になってくれた相手には、一人にでも何人にでも指図できます。「マグニーと船乗り、上へ行って」

    「ヒント」はそっと背中を押し、続けてもう一度「ヒント」と入力すると突き飛ばします。ほかに「得点」「取り消す」「もう一度」「セーブ」「ロード」「やり直す」「終了」が使えます。何をしても手詰まりにはなりませんし、灯がつくまでは急ぐ必要もありません。

# hint = In the lamp room, cover the frame with the folder.
hint = 灯室で、書類挟みで窓枠を覆おう。

# hint-2 = You have been carrying something red and clear since you landed.
hint-2 = 島に着いたときからずっと、赤くて透き通ったものを持ち歩いているはずだ。

# hint-3 = Start with the keeper. Her cottage is north of the green, on the west side of the yard.
hint-3 = まずは灯台守に会おう。官舎は広場の北、前庭の西側にある。

# hint-4 = Take the stoneware bottle from the scullery, fill it from the kettle, and give it to Osla.
hint-4 = 洗い場で陶器の湯たんぽを取り、やかんのお湯を入れて、オスラに渡そう。

# hint-5 = What else might be called a pig, and warm a bed? Look round the cottage, or ask Magnie. (“Hint” again says more.)
hint-5 = 豚と呼ばれそうで、寝床を温めるものが、ほかにないだろうか。官舎の中を見て回るか、マグニーに聞いてみよう。（もう一度「ヒント」で、さらに詳しく。）

# hint-6 = Give the sandwich to Magnie. Carry it about, and he will find you.
hint-6 = ジャムサンドをマグニーに渡そう。持って歩いていれば、向こうから来る。

# hint-7 = Open the kitchen cupboard, and spread the jam on the bread.
hint-7 = 台所の戸棚を開けて、パンにジャムを塗ろう。

# hint-8 = Magnie will help if he gets a piece. Osla knows what he means.
hint-8 = マグニーは、うまっこをもらえば手伝ってくれる。何のことかはオスラが知っている。

# hint-9 = Take the spade from the kirkyard, dig the turnips in the kailyard, and give the turnip to the pig.
hint-9 = 墓地でシャベルを取り、菜園で蕪を掘って、豚に蕪をやろう。

# hint-10 = You need what is in the store. What would a pig get up for?
hint-10 = 倉庫の中のものが要る。豚は何のためなら起き上がるだろう。

# hint-11 = Dig the sand on the strand, with the spade.
hint-11 = 砂浜へ行って、シャベルで砂山を掘ろう。

# hint-12 = Talk to the man in the boathouse, and watch his hands.
hint-12 = 舟小屋の男に話しかけて、手の動きをよく見よう。

# hint-13 = Open the sea chest on the strand, and read the book.
hint-13 = 砂浜で船員箱を開けて、会話帳を読もう。

# hint-14 = Show three different things to {$ilmar}. Any will do.
hint-14 = {$ilmar}に、違う物を三つ見せよう。何でもいい。

# hint-15 = Talk to {$ilmar} again. He is offering a lesson.
hint-15 = もう一度{$ilmar}と話そう。言葉を教えてくれる気だ。

# hint-16 = Tell Ilmar about the ferry.
hint-16 = イルマルに連絡船について話そう。

# hint-17 = Bring both helpers to the boathouse, and say “Magnie and Ilmar, push the boat”.
hint-17 = 二人を舟小屋へ連れていき、「マグニーとイルマル、ボートを押して」と頼もう。

# hint-18 = The paraffin is in the cave, and the boat takes two to launch.
hint-18 = 灯油は洞窟にある。ボートを海に下ろすには二人要る。

# hint-19 = With the torch from the store switched on, row south and east. In the cave, switch it off.
hint-19 = 倉庫の懐中電灯をつけて、南へ、それから東へ漕ごう。洞窟に入ったら、懐中電灯を消す。

# hint-20 = Row to the cave with a light. Then what did Ilmar mean by “sammo”? You could ask him, or look it up.
hint-20 = 明かりを持って洞窟へ漕いでいこう。ところで、イルマルの言う「サンモ」とは何だろう。本人に聞くか、「サンモの意味を調べる」とよい。

# hint-21 = Go northeast from the sea cave, switch on the torch, and take the can.
hint-21 = 洞窟から北東へ進み、懐中電灯をつけて、灯油缶を取ろう。

# hint-22 = At the foot of the tower, give Magnie the lit torch and say “Magnie, go down”. Take Ilmar up to the watch room, and say “Magnie and Ilmar, pull the rope”.
hint-22 = 塔の一階で、つけた懐中電灯をマグニーに渡し、「マグニー、下へ行って」と頼む。イルマルを連れて当直室へ上がり、「マグニーとイルマル、綱を引いて」と号令しよう。

# hint-23 = The card in the tower’s watch room says how to wind the clockwork. Who is small, who is strong, and who will need a light?
hint-23 = 回転装置の巻き方は、塔の当直室の説明書きにある。小さいのは誰か。力があるのは誰か。明かりが要るのは誰か。

# hint-24 = Take the paraffin up to the lamp room, and fill the burner.
hint-24 = 灯油を灯室へ運び上げて、バーナーに灯油を入れよう。

# hint-25 = Light the burner, with the matches from the store.
hint-25 = 倉庫のマッチで、バーナーに火をつけよう。

## teamwork.toml

# heave = {$actor} {-heave} at {$thing}.
heave = {NOM($actor)}は{$thing}に取りついて、力をこめた。
