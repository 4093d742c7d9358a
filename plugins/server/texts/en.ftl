## The lobby

welcome =
    Type one of these:
      create NAME     to make an account
      connect NAME    if you have one
      language TAG    to play in {$languages}
    The password is asked for next, or can follow the name.
    Telnet sends it in clear text.
lobby-help = Type “create NAME” or “connect NAME” first.
lobby-time = Nobody logged in within {$minutes} minutes. Goodbye.
ask-password = Your password:
ask-new-password = The new password:
ask-password-again = The same again:
passwords-differ = The two passwords differ.
no-password = The password cannot be empty.
short-password = A password of fewer than {$limit} characters is easy to guess. Type “password” to change it.
password-changed = The password is changed.
password-usage = Type “password” alone, and you will be asked for it.
wrong-password = The name or the password is wrong.
bad-name = A name is one word of up to {$limit} letters and digits, from one alphabet, and starts with a letter.
split-name = Players in {$language} could not type that name, since it reads as several words. Try another spelling.
name-taken = That name is taken, by a player or by a word of the game.
no-more-accounts = This server has reached its limit of {$limit} accounts.
too-many-failures = Too many failed logins. Try again in {$seconds} s.
too-many-newcomers = Too many newcomers from your address. Try again in {$seconds} s.
entering-often = You have been coming and going a lot. You will be let in within {$seconds} s.
expired = Please log in again.
entered = Welcome, {$name}. Type “help” for the commands.
replaced = You have connected from somewhere else, so this connection ends.

## Commands

help =
    In this shared world there is no undo, save or restart. There is:
      say WORDS, or 'WORDS      to speak to the room
      whisper to NAME WORDS     to speak to one person
      emote WORDS, or :WORDS    to be seen doing something
      who                       to see who is on
      language TAG              to change your language or dialect
      filter NAME, filter off   to play through a filter
      colour on, colour off     in a terminal
      password                  to change it
      quit                      to leave, with what you carry
who = Connected ({$count}): {$names}
languages = Your language is {$language}. Type “language” and one of these: {$languages}
filters =
    Your filters: {$own}
    Type “filter” and one of these to switch it on or off: {$offered}
chosen = Language: {$language}. Filters: {$own}
too-many-filters = This server has reached its limit of {$limit} different sets of filters.
colour-on = Colour is on.
colour-off = Colour is off.

# Other words for the server's commands. The English ones work in every language.
word-who = online
word-language = locale
word-filter = filters
word-colour = color
word-password = passwd
word-create = register
word-connect = login
word-help = ?
word-quit = logout
word-begin = start
word-resume = continue

## Trouble

long-line = That line is longer than the limit of {$limit} bytes, so none of it was carried out.
not-utf8 = That line is not UTF-8, so none of it was carried out. Set your client to UTF-8.
bad-message = That message is too long or makes no sense, so none of it was carried out.
too-fast = You have passed the limit of {$limit} lines a second, so your lines now have to wait.
crowded = This server has reached its limit of connections. Try again later.
failed = Something went wrong in the server. The host has been told.
paused = The server cannot write to its disk, so play is paused. A command that has had no reply is not saved yet.
refused-while-paused = The server cannot write to its disk, so that was not carried out.
resumed = The server can write again, and play goes on.
closing = The server is stopping.

## Studies

study-welcome = Type “begin” to take part, or “resume CODE” to go on with your game. What you type is recorded.
study-code = If the connection is lost, type “resume {$code}” to go on.
study-unknown = There is no game with that code.
study-full = This study has all the players that it needs. Thank you.
study-over = Your game is over. Thank you. Your code is {$code}

## The web page

page-name = Name
page-password = Password
page-connect = Log in
page-create = Create an account
page-begin = Begin
page-recorded = What you type is recorded.
page-command = Command
page-send = Send
page-transcript = Transcript
page-answers = Answers
page-language = Language
page-map = Map
page-here = You are here
page-unexplored = unexplored
page-leave = Log out
page-again = Connect again
page-reconnecting = The connection is lost. Reconnecting…
page-unanswered = This line got no reply, and may not have been carried out.
page-too-long = That line is too long.
page-hint = Click a name to examine it, or to add it to what you have typed.
