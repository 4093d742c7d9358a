## When a line goes no further

empty-line = 「見る」や「ヘルプ」などのコマンドを入力してください。
long-line = 入力が上限の{$limit}バイトを超えているため、何も実行しませんでした。
long-chain = コマンドの数が上限の{$limit}個を超えたため、残りは実行しませんでした。
deep-phrase = 場所や持ち主を続けて指定できるのは{$limit}個までです。
deep-order = 命令の入れ子は{$limit}段までです。
unknown-verb = 「{$words}」という動詞はわかりません。
unknown-grammar = 「{$verb}」はわかりますが、「{$words}」のほかの部分がわかりません。
negated = わかりました。何もしません。
aborted = 取りやめました。
rest-dropped = 「{$words}」は実行しませんでした。
corrected = 「{$typed}」を「{$words}」と解釈します。
suggestion = ここに「{$typed}」はありません。「{$words}」のことですか？
not-here = {$actor ->
        [second] ここに「{$words}」は見当たら{VERB("ない")}。
       *[third] {$actor}には「{$words}」が見当たら{VERB("ない")}。
    }
not-there = {$place}に「{$words}」は見当たら{VERB("ない")}。
unclear-pronoun = 「{$words}」が何を指すのかわかりません。
nothing-suitable = ここには、それに適したものが{VERB("ない")}。
too-few = 「{$words}」に当てはまるものは、{$count}個しか見当たら{VERB("ない")}。
only-one = それは一度に一つずつしかできないので、「{$words}」は指定できません。
not-offered = {$actor}は「{$words}」にそんなことはでき{VERB("ない")}。
nothing-happens = 何も起こら{VERB("ない")}。
speechless = {$actor}は声を出せ{VERB("ない")}。
not-followed = {$actor}には言葉が通じ{VERB("ない")}。
order-done = {$actor}は言われたとおりにした。
order-failed = {$actor}にはそれができ{VERB("ない")}。
out-of-fuel = ルールの処理が上限を超えたため、このターンを取り消しました。処理の連鎖：{$chain}

## The game itself

game-over = ゲームは終わりました。「取り消す」「ロード」「やり直す」「終了」のどれかを入力してください。
won = あなたの勝ちです。{$turns}ターンで{$score}点を獲得しました。
lost = あなたの負けです。{$turns}ターンで{$score}点でした。
undone = 直前のターンを取り消しました。
nothing-to-undo = 取り消せるターンがありません。
nothing-to-repeat = 繰り返せるコマンドがありません。
nothing-to-correct = 訂正できる言葉がありません。
saved = 「{$name}」にセーブしました。
restored = 「{$name}」からロードしました。
recording = プレイの記録を「{$name}」に残しています。
not-recording = プレイの記録は現在残していません。
file-failed = 「{$name}」の処理に失敗しました（{$cause}）。ゲームは元のままです。
no-files = このゲームではファイルを使えません。
shared-world = この世界は共有されているため、取り消し、やり直し、セーブ、ロード、ファイルへの記録はできません。
untranslated = この世界には{$wanted}の翻訳がありません。使える言語：{$languages}
verbatim = {$words}

## Questions

ask-which = {WHICH($thing)}ですか（{$options}）？
ask-what = {$command}？
relay-which = {$actor}は「{WHICH($thing)}ですか（{$options}）？」と尋ねた。
relay-what = {$actor}は「{$command}？」と尋ねた。

## Places

room-title = {$room}
room-title-within = {$room}（{$place}の{$on ->
        [1] 上
       *[0] 中
    }）
dark-title = 暗闇
dark = 真っ暗で、{$actor}には何も見え{VERB("ない")}。
unseeing = {$actor}には何も見え{VERB("ない")}。
things-here = {$things}が{VERB("見える")}。
people-here = ここには{$things}が{VERB("いる")}。
things-in = {$place}の中には{$things}が{$things ->
        [animate] {VERB("いる")}
       *[other] {VERB("ある")}
    }。
things-on = {$place ->
        [peg] {$place}には{$things}が掛かって{VERB("いる")}。
       *[other] {$place}の上には{$things}が{$things ->
            [animate] {VERB("いる")}
           *[other] {VERB("ある")}
        }。
    }
things-near = {$place}の前には{$things}が置かれて{VERB("いる")}。
carrying = {$actor}は{$things}を持って{VERB("いる")}。
wearing = {$actor}は{$things}を身につけて{VERB("いる")}。
empty-handed = {$actor}は何も持ってい{VERB("ない")}。
nothing-in = {$place}の中は空{VERB("だ")}。
nothing-on = {$place}の上には何も{VERB("ない")}。
exits = ここからは{$ways}へ{VERB("行ける")}。
door-exit = {$way}には{$door}があり、{$open ->
        [1] 開いて{VERB("いる")}
       *[0] 閉まって{VERB("いる")}
    }。

## Names that need a place to tell them apart

name-in = {$place}の中の{$thing}
name-on = {$place}の上の{$thing}
name-owned = {$place}の{$thing}
