hall-description = 石造りの広々とした広間。片隅に骸骨が吊るされ、階段が下の暗がりへと続いている。
garden-description = 塀に囲まれた小さな庭。長いあいだ手入れされていない。
cellar-description = 天井の低い、じめじめした地下室。
