## The lobby

welcome =
    次のどれかを入力してください。
      create 名前      アカウントを作る
      connect 名前     アカウントがある場合
      language タグ    言語を選ぶ（{$languages}）
    パスワードは次に尋ねます。名前の後に続けてもかまいません。Telnet では平文で送られます。
lobby-help = まず「create 名前」か「connect 名前」と入力してください。
lobby-time = {$minutes}分以内にログインがなかったため、接続を終了します。
ask-password = パスワード：
ask-new-password = 新しいパスワード：
ask-password-again = もう一度：
passwords-differ = 二つのパスワードが一致しません。
no-password = パスワードを空にはできません。
short-password = {$limit}文字未満のパスワードは推測されやすくなります。「パスワード」と入力すると変更できます。
password-changed = パスワードを変更しました。
password-usage = 「パスワード」とだけ入力してください。その後で尋ねます。
wrong-password = 名前かパスワードが違います。
bad-name = 名前は{$limit}文字までの文字と数字からなる一語で、文字で始めます。ラテン文字とほかの文字は混ぜられません。
split-name = その名前は {$language} では複数の語として読まれてしまいます。カタカナなど、別の表記を試してください。
name-taken = その名前は、ほかのプレイヤーかゲームの言葉に使われています。
no-more-accounts = アカウント数が上限の{$limit}に達しました。
too-many-failures = ログインの失敗が多すぎます。{$seconds}秒後にやり直してください。
too-many-newcomers = このアドレスからの新規参加が多すぎます。{$seconds}秒後にやり直してください。
entering-often = 出入りが多すぎます。{$seconds}秒以内に入れます。
expired = もう一度ログインしてください。
entered = ようこそ、{$name}さん。「ヘルプ」でコマンドを確認できます。
replaced = 別の場所から接続されたため、この接続を終了します。

## Commands

help =
    この世界は共有されているため、取り消し、セーブ、ロード、やり直し、記録はできません。次が使えます。
      「…」と言う、または '…     その場の全員に話す
      名前に「…」とささやく      一人に話す
      :…                         しぐさを見せる
      誰                         接続中の人を見る
      言語 タグ                  言語や方言を変える
      フィルター 名前、フィルター off
      色 on、色 off              端末の色
      パスワード                 パスワードを変える
      終了                       持ち物を持ったまま去る
who = 接続中（{$count}人）：{$names}
languages = 現在の言語は {$language} です。「言語」に続けて次のどれかを入力してください：{$languages}
filters =
    現在のフィルター：{$own}
    「フィルター」に続けて次のどれかを入力すると切り替わります：{$offered}
chosen = 言語：{$language}。フィルター：{$own}
too-many-filters = フィルターの組み合わせが上限の{$limit}通りに達しました。
colour-on = 色を使います。
colour-off = 色を使いません。

word-who = 誰 だれ
word-language = 言語
word-filter = フィルター filters
word-colour = 色 color
word-password = パスワード
word-create = 登録
word-connect = ログイン
word-help = ヘルプ ?
word-quit = ログアウト
word-begin = 開始
word-resume = 再開

## Trouble

long-line = この行は上限の{$limit}バイトを超えているため、実行されませんでした。
not-utf8 = この行は UTF-8 ではないため、実行されませんでした。クライアントを UTF-8 に設定してください。
bad-message = このメッセージは長すぎるか読み取れないため、実行されませんでした。
too-fast = 毎秒{$limit}行の上限を超えたため、入力は順番待ちになります。
crowded = 接続数が上限に達しています。後でやり直してください。
failed = サーバーで問題が起きました。ホストに通知しました。
paused = サーバーがディスクに書き込めないため、ゲームを一時停止しています。応答のないコマンドはまだ保存されていません。
refused-while-paused = サーバーがディスクに書き込めないため、実行されませんでした。
resumed = 書き込めるようになったため、ゲームを再開します。
closing = サーバーを停止します。

## Studies

study-welcome = 参加するには「開始」、続きから遊ぶには「再開 コード」と入力してください。入力は記録されます。
study-code = 接続が切れたら「resume {$code}」と入力すると続けられます。
study-unknown = そのコードのゲームはありません。
study-full = この調査は定員に達しました。ありがとうございました。
study-over = ゲームは終わりました。ありがとうございました。あなたのコード： {$code}

## The web page

page-name = 名前
page-password = パスワード
page-connect = ログイン
page-create = アカウントを作る
page-begin = 開始
page-recorded = 入力は記録されます。
page-command = コマンド
page-send = 送信
page-transcript = これまでの経過
page-answers = 答え
page-language = 言語
page-map = 地図
page-here = 現在地
page-unexplored = 未踏
page-leave = ログアウト
page-again = 再接続
page-reconnecting = 接続が切れました。再接続しています…
page-unanswered = この行には応答がなく、実行されていない可能性があります。
page-too-long = この行は長すぎます。
page-hint = 名前をクリックすると、それを調べるか、入力中の行に追加します。
