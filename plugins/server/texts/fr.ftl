## The lobby

welcome =
    Tape l'une de ces commandes :
      create NOM      pour créer un compte
      connect NOM     si tu en as déjà un
      language CODE   pour jouer en {$languages}
    Le mot de passe est demandé ensuite, ou peut suivre le nom. Telnet le transmet en clair.
lobby-help = Tape d'abord « create NOM » ou « connect NOM ».
lobby-time = Personne ne s'est connecté en {$minutes} minutes. Au revoir.
ask-password = Ton mot de passe :
ask-new-password = Le nouveau mot de passe :
ask-password-again = Le même, encore une fois :
passwords-differ = Les deux mots de passe sont différents.
no-password = Le mot de passe ne peut pas être vide.
short-password = Un mot de passe de moins de {$limit} caractères est facile à deviner. Tape « motdepasse » pour le changer.
password-changed = Le mot de passe est changé.
password-usage = Tape seulement « motdepasse », et il te sera demandé.
wrong-password = Le nom ou le mot de passe est incorrect.
bad-name = Un nom est un mot d'au plus {$limit} lettres et chiffres, d'un seul alphabet, et commence par une lettre.
split-name = En {$language}, ce nom se lirait comme plusieurs mots. Essaie une autre graphie.
name-taken = Ce nom est déjà pris, par un joueur ou par un mot du jeu.
no-more-accounts = Ce serveur a atteint sa limite de {$limit} comptes.
too-many-failures = Trop d'échecs de connexion. Réessaie dans {$seconds} s.
too-many-newcomers = Trop d'inscriptions depuis ton adresse. Réessaie dans {$seconds} s.
entering-often = Tu as fait beaucoup d'allers et retours. Tu entreras d'ici {$seconds} s.
expired = Connecte-toi de nouveau.
entered = Bienvenue, {$name}. Tape « aide » pour voir les commandes.
replaced = Ton compte s'est connecté ailleurs, donc cette connexion prend fin.

## Commands

help =
    Ce monde est partagé : on ne peut ni annuler, ni sauvegarder, ni charger, ni recommencer, ni transcrire. Il y a :
      dis MOTS ou 'MOTS         pour parler à toute la pièce
      chuchote MOTS à NOM       pour parler à une personne
      emote MOTS ou :MOTS       pour qu'on te voie faire quelque chose
      qui                       pour voir qui est connecté
      langue CODE               pour changer de langue ou de dialecte
      filtre NOM, filtre off    pour jouer à travers un filtre
      couleur on, couleur off   dans un terminal
      motdepasse                pour le changer
      quitter                   pour partir, avec ce que tu portes
who = Connectés ({$count}) : {$names}
languages = Ta langue est {$language}. Tape « langue » et l'un de ces codes : {$languages}
filters =
    Tes filtres : {$own}
    Tape « filtre » et l'un de ces noms pour l'activer ou le désactiver : {$offered}
chosen = Langue : {$language}. Filtres : {$own}
too-many-filters = Ce serveur a atteint sa limite de {$limit} combinaisons de filtres.
colour-on = La couleur est activée.
colour-off = La couleur est désactivée.

word-who = qui
word-language = langue
word-filter = filtre filtres filters
word-colour = couleur color
word-password = motdepasse
word-create = créer
word-connect = connecter
word-help = aide ?
word-quit = déconnexion
word-begin = commencer
word-resume = reprendre

## Trouble

long-line = Cette ligne dépasse la limite de {$limit} octets, donc rien n'a été fait.
not-utf8 = Cette ligne n'est pas en UTF-8, donc rien n'a été fait. Règle ton client sur UTF-8.
bad-message = Ce message est trop long ou incompréhensible, donc rien n'a été fait.
too-fast = Tu as dépassé la limite de {$limit} lignes par seconde, donc tes lignes doivent attendre.
crowded = Ce serveur a atteint sa limite de connexions. Réessaie plus tard.
failed = Une erreur s'est produite sur le serveur. L'hôte en est informé.
paused = Le serveur ne peut pas écrire sur son disque, donc le jeu est en pause. Une commande sans réponse n'est pas encore enregistrée.
refused-while-paused = Le serveur ne peut pas écrire sur son disque, donc cela n'a pas été fait.
resumed = Le serveur peut de nouveau écrire, et le jeu reprend.
closing = Le serveur s'arrête.

## Studies

study-welcome = Tape « commencer » pour participer, ou « reprendre CODE » pour continuer ta partie. Ce que tu tapes est enregistré.
study-code = Si la connexion est perdue, tape « resume {$code} » pour continuer.
study-unknown = Aucune partie n'a ce code.
study-full = Cette étude a assez de participants. Merci.
study-over = Ta partie est terminée. Merci. Ton code est {$code}

## The web page

page-name = Nom
page-password = Mot de passe
page-connect = Se connecter
page-create = Créer un compte
page-begin = Commencer
page-recorded = Ce que tu tapes est enregistré.
page-command = Commande
page-send = Envoyer
page-transcript = Transcription
page-answers = Réponses
page-language = Langue
page-map = Carte
page-here = Tu es ici
page-unexplored = inexploré
page-leave = Quitter
page-again = Se reconnecter
page-reconnecting = La connexion est perdue. Reconnexion…
page-unanswered = Cette ligne est restée sans réponse, et n'a peut-être pas été exécutée.
page-too-long = Cette ligne est trop longue.
page-hint = Clique sur un nom pour l'examiner, ou pour l'ajouter à ce que tu as tapé.
