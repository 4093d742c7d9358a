dig = Es würde nichts bringen, in {DAT($thing)} zu graben.
