nard_core::messages! {
    unknown_bot(name) {
        en: "\"{name}\" is no bot: give random, heuristic, beginner, casual, strong, expert, master, net:N or a trained file's path",
        da: "\"{name}\" er ingen bot: angiv random, heuristic, beginner, casual, strong, expert, master, net:N eller stien til en trænet fil",
        ru: "«{name}» — не бот: укажите random, heuristic, beginner, casual, strong, expert, master, net:N или путь к обученному файлу",
    }
    too_deep(most) {
        en: "plies must be a whole number from 0 to {most}",
        da: "søgedybden skal være et helt tal fra 0 til {most}",
        ru: "глубина поиска должна быть целым числом от 0 до {most}",
    }
    no_net(game) {
        en: "{game} has no trained net yet: train an opponent for it first",
        da: "{game} har endnu intet trænet net: træn først en modstander",
        ru: "Для игры «{game}» ещё нет обученной сети: сначала обучите соперника",
    }
    cannot_learn(game) {
        en: "No net can learn {game}: that takes two players who have choices to make",
        da: "Intet net kan lære {game}: det kræver to spillere, som har noget at vælge imellem",
        ru: "Сеть не может выучить игру «{game}»: нужны два игрока, которым есть из чего выбирать",
    }
    other_board(learned, game) {
        en: "This trained file learned {learned}, and cannot read the board of {game}",
        da: "Denne trænede fil har lært {learned} og kan ikke læse brættet i {game}",
        ru: "Этот файл обучен игре {learned} и не понимает доску игры «{game}»",
    }
    cannot_shrink(learned, shape) {
        en: "The net of {learned} has the shape {shape}, and can only grow: a smaller one must begin from nothing",
        da: "Nettet for {learned} har formen {shape} og kan kun vokse: et mindre må begynde forfra",
        ru: "Сеть игры {learned} имеет форму {shape} и может только расти: меньшую нужно обучать с нуля",
    }
    unreadable(file, cause) {
        en: "{file} cannot be used: {cause}",
        da: "{file} kan ikke bruges: {cause}",
        ru: "{file} нельзя использовать: {cause}",
    }
    nobody_moves() {
        en: "Nobody is to move: the dice are not thrown, or the game is over",
        da: "Ingen er i trækket: terningerne er ikke kastet, eller spillet er slut",
        ru: "Сейчас ничей ход: кости не брошены или игра окончена",
    }
    endless_opening() {
        en: "The opening throw never decides who starts",
        da: "Åbningskastet afgør aldrig, hvem der begynder",
        ru: "Начальный бросок никак не решает, кто начинает",
    }
}
