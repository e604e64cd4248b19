bots_i_am =
    { $kind ->
        [colour] Je suis en { $what }.
        [copy] J’ai une carte { $what }.
       *[card] Je suis { FORM($what, "the") }.
    }
bots_they_are =
    { $kind ->
        [colour] { $name } est en { $what }.
        [copy] { $name } a une carte { $what }.
       *[card] { $name } est { FORM($what, "the") }.
    }
bots_aside = Rien que pour toi : { $claim }
bots_send =
    { $own ->
        [yes] Envoie-moi, s’il te plaît.
       *[no] Envoie { $name }, s’il te plaît.
    }
bots_keep =
    { $own ->
        [yes] Ne m’envoie pas.
       *[no] N’envoie pas { $name }.
    }
bots_vote =
    { $own ->
        [yes] Vote pour moi.
       *[no] Vote pour { $name }.
    }
bots_challenge =
    { $changed ->
        [yes] Méfiance : { $name } a changé de version.
       *[no] { $name } ment. Ça ne colle pas avec ce que j’ai vu.
    }
bots_clash = { $first } et { $second } prétendent être { FORM($card, "the") }. Il y a quelqu’un de trop.
bots_inquiry =
    { $number ->
       *[0] Tu sais qui est { FORM($card, "the") } ?
        [1] Des nouvelles { FORM($card, "de") } ?
        [2] Tu as déjà croisé { FORM($card, "the") } ?
    }
bots_intention =
    { $you ->
        [alone] Entre nous, je compte t’envoyer en face.
        [first] Entre nous, je compte vous envoyer en face, toi et { $names }.
        [last] Entre nous, je compte vous envoyer en face, { $names } et toi.
       *[absent] Entre nous, je compte envoyer { $names } en face.
    }
bots_remark_opening =
    { $number ->
       *[0] Bon. Qui a une tête de coupable ?
        [1] Salut tout le monde. Jolie salle. Dommage pour la bombe.
        [2] Bonsoir, { $name }. Ne te fie à personne.
        [3] Vous aussi, vous entendez un tic-tac ?
        [4] Ayez l’air naturel. Toi aussi, { $name }.
        [5] Pas de panique. Il nous reste des minutes entières.
    }
bots_remark_mingling =
    { $number ->
       *[0] Alors, qui veut comparer ses notes ?
        [1] Je n’ai rien à cacher. Enfin, une carte.
        [2] Et si on disait tous la vérité ? Non ? Bon.
        [3] Toi d’abord, { $name }. Je n’ose pas.
    }
bots_remark_welcome =
    { $number ->
       *[0] Bienvenue, { $name }. Qu’as-tu fait pour qu’on te vire ?
        [1] Entre, { $name }. Des potins ?
        [2] Une nouvelle tête ! Salut, { $name }.
        [3] Ils peuvent donc se passer de toi, { $name }. Intéressant.
        [4] Essuie tes pieds, { $name }.
        [5] Regardez qui on nous envoie. Salut, { $name }.
    }
bots_remark_arrived =
    { $number ->
       *[0] Salut ! J’ai raté quoi ?
        [1] C’est donc ça, l’autre salle. Les rideaux sont mieux.
        [2] Je viens en paix. En principe.
        [3] Je me suis fait virer. Allez-y doucement.
        [4] Il reste une petite place ?
        [5] Ne me regardez pas tous en même temps.
    }
bots_remark_leaderless =
    { $number ->
       *[0] Il nous faut toujours un chef.
        [1] Que quelqu’un nomme quelqu’un.
        [2] Toujours pas de chef. Une idée, { $name } ?
        [3] Ce fauteuil ne va pas se remplir tout seul.
    }
bots_remark_leading =
    { $number ->
       *[0] Moi ? Bon, si vous insistez.
        [1] C’est moi qui commande. Faites la queue.
        [2] Je promets d’être juste. À peu près.
        [3] Enfin chef. Les pots-de-vin, c’est à gauche.
        [4] Merci. Je n’ai pas préparé de discours.
        [5] Ma porte est toujours ouverte. Elle mène à côté.
    }
bots_remark_led =
    { $number ->
       *[0] À toi de jouer, { $name }. Sans pression.
        [1] { $name } commande. Pitié pour nous.
        [2] Bravo, { $name }. J’ai toujours cru en toi.
        [3] À toi, { $name }. Choisis bien.
        [4] C’est donc { $name } qui choisit qui part. Soyez sages.
    }
bots_remark_unseated =
    { $number ->
       *[0] Un putsch ! Je m’en souviendrai, { $name }.
        [1] Moi qui commençais à prendre mes aises.
        [2] Profite du fauteuil, { $name }. Il est bancal.
        [3] On me renverse. Après tout ce que j’ai fait pour vous.
    }
bots_remark_handed_on =
    { $number ->
       *[0] À ton tour, { $name }. J’ai besoin de souffler.
        [1] Prends soin d’eux, { $name }.
        [2] Assez de pouvoir pour moi. Bonne chance, { $name }.
        [3] Je prends ma retraite. { $name } a les clés.
    }
bots_remark_backing =
    { $number ->
       *[0] Je soutiens { $name }. Qui me suit ?
        [1] Levez la main pour { $name } !
        [2] { $name } ferait merveille aux commandes.
        [3] Allez, donnez sa chance à { $name }.
    }
bots_remark_standing =
    { $number ->
       *[0] Je ferais merveille aux commandes. Je dis ça, je dis rien.
        [1] Des voix pour moi ?
        [2] Je me présente. Soutenez-moi !
        [3] Confiez-moi les commandes. Qu’est-ce qu’on risque ?
    }
bots_remark_draft =
    { $number ->
       *[0] Rien de personnel, { $name }. Tu es sur ma liste.
        [1] Fais tes valises, { $name }.
        [2] J’ai noté { $name }. Des objections ?
        [3] Pour l’instant, { $name } part en face.
        [4] Une petite balade, { $name } ?
        [5] Pardon, { $name }. Il faut bien que quelqu’un parte.
    }
bots_remark_picked =
    { $number ->
       *[0] Moi ? Qu’est-ce que j’ai fait ?
        [1] Bon. Je prends mon manteau.
        [2] Je commençais à me plaire ici.
        [3] Je vois mon nom sur cette liste.
        [4] Vous allez me regretter.
        [5] J’ai dit quelque chose de mal ?
    }
bots_remark_hurry =
    { $number ->
       *[0] Plus que quelques secondes !
        [1] Le gong approche.
        [2] Un dernier aveu ?
        [3] Vite, vite. C’est presque fini.
        [4] Gardez un œil sur le chrono.
    }
bots_remark_last_hurry =
    { $number ->
       *[0] Ça y est. Bouchez-vous les oreilles.
        [1] Ce fut un honneur. Dans l’ensemble.
        [2] Dernières secondes. Je n’ose pas regarder.
        [3] C’est la dernière manche. Bonne chance à tous.
    }
bots_remark_lull =
    { $number ->
       *[0] Tu es bien calme, { $name }. Trop calme.
        [1] Quelqu’un ici en sait plus qu’il n’en dit.
        [2] Je me demande ce qu’ils mijotent à côté.
        [3] J’ai une théorie. Elle change toutes les minutes.
        [4] Que de visages honnêtes. Je n’aime pas ça.
        [5] À qui fais-tu confiance, { $name } ?
    }
bots_remark_hint =
    { $number ->
       *[0] Tu sèches, { $name } ? Chuchote « what do you know? » à l’un de nous.
        [1] Envie de voyager, { $name } ? Chuchote « send me » au chef.
        [2] Tu vises le fauteuil, { $name } ? Essaie « vote for me » sur tes amis.
        [3] Tu te plais ici, { $name } ? Dis « keep me » au chef, et croise les doigts.
    }
bots_remark_shared =
    { $number ->
       *[0] Voilà, on sait tous les deux.
        [1] Intéressant. Très intéressant.
        [2] Ça reste entre nous.
        [3] C’est noté, merci.
        [4] Aha. Ne laissons rien paraître.
        [5] Un plaisir de traiter avec toi.
        [6] Ça explique bien des choses.
        [7] On ne se connaît pas.
    }
bots_remark_turned_down =
    { $number ->
       *[0] Comme tu veux.
        [1] On fait des manières ?
        [2] Une autre fois, alors.
        [3] Ouh, que de mystère.
        [4] Non ? Je vais essayer de m’en remettre.
        [5] Entendu. Il fallait bien demander.
    }
bots_remark_turning_down =
    { $number ->
       *[0] Pas maintenant, pardon.
        [1] Rien de personnel.
        [2] On se connaît à peine !
        [3] Je passe mon tour.
        [4] Tentant, mais non.
        [5] Laisse-moi garder mon mystère.
    }
bots_remark_won =
    { $number ->
       *[0] Je n’en ai jamais douté.
        [1] Ha ! Tout comme prévu. Ou presque.
        [2] Je prends. Belle partie !
        [3] Quel final. On remet ça ?
    }
bots_remark_lost =
    { $number ->
       *[0] Bon, c’est raté. Revanche ?
        [1] J’ai fait confiance aux mauvaises personnes.
        [2] Si près du but. Bien joué, tout le monde.
        [3] La prochaine fois, je soupçonne tout le monde.
    }
bots_remark_mute =
    { $number ->
       *[0] 👀
        [1] 🤔
        [2] 😶
        [3] 😬
        [4] 👋
    }
bots_remark_rebuff =
    { $number ->
       *[0] Bien essayé.
        [1] Tu aimerais bien savoir.
        [2] Motus et bouche cousue.
        [3] Je ne crois pas, non.
    }
bots_remark_agreed =
    { $number ->
       *[0] Compris.
        [1] Entendu.
        [2] C’est noté.
        [3] Message reçu.
    }
bots_remark_overture =
    { $number ->
       *[0] Je crois qu’on est du même camp. Montre-moi ta carte et je te dis ce que je sais.
        [1] Tu as l’air des nôtres. Fais voir ta carte, et on pourra parler.
        [2] Amis, j’espère ? Ta carte réglerait la question.
    }
bots_remark_alliance =
    { $number ->
       *[0] Enfin quelqu’un de mon camp. Je te dirai tout ce que je trouve.
        [1] Ça fait plaisir de t’avoir avec nous. Demande-moi ce que tu veux.
        [2] Toi et moi, alors. Je te tiens au courant.
    }
bots_remark_oust = Je veux sortir { $name } de ce fauteuil. Il nous faut des voix.
bots_remark_puzzled = Je comprends des phrases en anglais comme « Ann is the Bomber », « send me » et « vote for Di ».
bots_remark_disbelief = Ton histoire ne tient pas debout. Pourquoi t’écouter ?
bots_remark_keep_leader = Je laisserais { $name } aux commandes.
bots_remark_no_comment = Sans commentaire.
bots_remark_team_first = Dis-moi d’abord ton camp.
bots_remark_card_first = Montre-moi d’abord ta carte.
bots_remark_no_news = Je n’ai encore rien là-dessus.
bots_remark_not_aloud = Pas à voix haute.
bots_remark_thumbs_up = 👍
bots_remark_sealed_lips = 🤐
bots_remark_upside_down = 🙃
