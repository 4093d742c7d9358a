### Model-written, and not reviewed by native speakers.

## rooms.toml

# kind-kitchen-description = Daylight falls across a floor of worn tiles, and the air still smells of this morning's toast. Somebody has wiped every surface with care, but the ceiling has darkened with many years of steam and smoke.
kind-kitchen-description = すり減ったタイルの床に日が差し、今朝のトーストの匂いがまだ残っている。どこも丁寧に拭いてあるが、天井は長年の湯気と煙で黒ずんでいる。

# kind-pantry-description = This is a cool, cramped room with whitewashed walls and a single slit of a window. It smells of spice and dry earth, and the stone floor has been worn into a hollow by people coming and going.
kind-pantry-description = ひんやりした狭い部屋で、白塗りの壁に細い窓が一つあるきりだ。香辛料と乾いた土の匂いがする。石の床は、人の行き来で真ん中がくぼんでいる。

# kind-hall-description = The floorboards of this long hall creak at every step. Pale squares on the striped wallpaper show where pictures used to hang, and a cold draught finds its way in from somewhere near the ground.
kind-hall-description = 長い廊下の床板が、一歩ごとにきしむ。縞の壁紙には絵を外した跡が白く四角く残り、足元のどこかから冷たい隙間風が入ってくる。

# kind-living_room-description = This is the largest room in the house, and the most comfortable. Dust drifts through the light from a broad window, and the walls have been painted in a warm shade that makes every hour feel like evening.
kind-living_room-description = 家じゅうでいちばん広く、いちばん居心地のよい部屋だ。大きな窓から差す光の中をほこりが漂っている。壁が暖かな色に塗られているせいで、何時でも夕方のような気がする。

# kind-bedroom-description = The ceiling slopes low over this quiet room, and the light that reaches it is soft and sleepy. There is a faint scent of lavender in the air. The noises of the rest of the house seem a long way off.
kind-bedroom-description = 傾いた天井が低くかぶさる静かな部屋で、届く光もやわらかく眠たげだ。かすかにラベンダーの香りがする。家のほかの物音は、ずっと遠くに聞こえる。

# kind-bathroom-description = Glossy tiles cover the walls from floor to ceiling, so that the smallest sound has an echo. The air is warm and damp, as if someone had only just left, and water drips slowly somewhere out of sight.
kind-bathroom-description = 床から天井までつややかなタイル張りで、どんな小さな音もよく響く。誰かが出ていったばかりのように空気は温かく湿り、見えないところで水がゆっくり滴っている。

# kind-utility_room-description = Nobody has ever tried to make this room look pretty. Pipes run along its bare brick walls, knocking now and then as they cool, and the concrete floor slopes gently down towards a drain in the middle.
kind-utility_room-description = この部屋の見栄えを気にした者はいない。むき出しの煉瓦の壁を配管が這い、冷えるにつれてときどき音を立てる。コンクリートの床は、中央の排水口へゆるく傾いている。

# kind-patio-description = High walls shelter this patio from the wind, and hold the warmth of the sun until late in the day. Moss has crept into every crack between the stones, and sparrows are quarrelling up on the roof.
kind-patio-description = 高い塀が風をさえぎり、日のぬくもりを夕方まで逃さない。敷石の隙間という隙間に苔が入り込み、屋根の上では雀が言い争っている。

# kind-garden-description = A gravel path winds through grass that should have been mown weeks ago. Bees work their way along the hedge, and the soil is still dark and soft from the rain that fell during the night.
kind-garden-description = 何週間も前に刈っておくべきだった草の間を、砂利道がくねっている。蜂が生け垣をせっせと巡り、土は夜の雨でまだ黒くやわらかい。

# kind-street-description = The street is lined with houses that all look much the same. There is no traffic at this time of day, and nothing moves except a few dry leaves, which the wind is pushing along the edge of the pavement.
kind-street-description = どれも似たような家が並んでいる。この時間は車も通らず、動くものといえば、風に押されて歩道の端を行く枯れ葉が数枚だけだ。

# kind-shop-description = This little corner shop is brightly lit and perfectly silent. The owner has gone out to lunch, and trusts the regular customers to help themselves to what they need and settle up at the end of the week.
kind-shop-description = 街角の小さな店は明るく、しんと静まり返っている。店主は昼食に出かけた。なじみの客は要るものを勝手に持っていき、週末にまとめて払うことになっている。

## fixtures.toml

# kind-cabinet-appearance = Over to one side, {A($self)} {-stand} wide open.
kind-cabinet-appearance = 片側では、{$self}が大きく開いて{VERB("いる")}。

# kind-cabinet-appearance-2 = Over to one side, {A($self)} {-stand} firmly shut.
kind-cabinet-appearance-2 = 片側には{$self}があり、ぴったり閉まって{VERB("いる")}。

# kind-chest-appearance = In a corner there {-be} {A(NOM($self))}, which someone has left open.
kind-chest-appearance = 隅には{$self}があり、誰かが開けたままにして{VERB("いる")}。

# kind-chest-appearance-2 = In a corner there {-be} {A(NOM($self))}, which someone has closed.
kind-chest-appearance-2 = 隅には{$self}があり、きちんと閉めて{VERB("ある")}。

# kind-surface-appearance = Within easy reach there {-be} {A(NOM($self))}.
kind-surface-appearance = すぐ手の届くところに{$self}が{VERB("ある")}。

# kind-surface-appearance-2 = Within easy reach there {-be} {A(NOM($self))}, with nothing on it.
kind-surface-appearance-2 = すぐ手の届くところに{$self}があるが、{$self ->
        [peg] 何も掛かって
       *[other] 何も置かれて
    }い{VERB("ない")}。

# kind-fixture-appearance = {A($self)} {-take} up a good deal of the space.
kind-fixture-appearance = {$self}がかなりの場所を取って{VERB("いる")}。

# kind-fitting-appearance = {A($self)} {-have} clearly been here for many years.
kind-fitting-appearance = {$self}は、もう何年もここにあるよう{VERB("だ")}。

# kind-ornament-appearance = A little further off, {$actor} {-notice} {A($self)}.
kind-ornament-appearance = 少し離れたところで、{$self}が{$actor}の目に{VERB("留まる")}。
