shared_join-arrive = {$actor}が現れた。
shared_leave = {$actor}は姿を消した。
shared_emote = ほかの人には、名前に続けてこう見える：{$words}
shared_emote-others = {$actor}は{$words}
shared_free_will = ほかのプレイヤーに命令することはできません。
game-over = ゲームは終わりました。ホストが新しいゲームを始めるまで、会話は続けられます。
