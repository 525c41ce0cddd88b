"""The names that the server gives to rooms and bots. A language with none of its own gets the English ones."""

from wordroom.languages import DEFAULT_LANGUAGE

# Easy to say across a table, and with no accents, since guests type them.
_ROOM_WORDS = {
    "en": (
        "badger bamboo banana beaver carrot castle cherry cloud cobweb cookie dragon falcon fern fox frog garden "
        "ginger goose hill island jungle kettle kitten kiwi lantern lion lizard meadow melon mint monkey moon muffin "
        "noodle orange owl parrot pebble pepper pickle planet pony potato puffin rabbit rocket salmon spider star "
        "teapot tomato turtle violin waffle walnut walrus willow wizard wolf"
    ),
    "es": (
        "abeja ardilla barco bosque caballo canela castor cereza cohete cometa fresa galleta gato globo isla jirafa "
        "koala lago lince lobo luna mango menta naranja nube nutria oliva oveja panda patata pera piano planeta "
        "playa pulpo rana selva sol tigre tomate tortuga trigo"
    ),
    "fr": (
        "abeille avion bambou bateau biscuit brioche cabane carotte castor cerise citron dauphin dragon fraise "
        "gaufre girafe hibou jardin jungle kiwi koala lapin lion loutre lune melon menthe mouton nuage olive orange "
        "panda piano pomme radis renard sapin soleil tigre tomate tortue violon"
    ),
    "pt": (
        "abacaxi abelha amora arara barco cacau caju canela castelo cereja coelho cometa coruja estrela flauta "
        "foguete gato girafa goiaba ilha jardim lago laranja lobo lontra lua manga morango nuvem ovelha panda piano "
        "pipoca planeta polvo praia sapo sol tatu tigre tomate trevo"
    ),
}
_BOT_NAMES = {
    "en": "Sprocket Gadget Cog Widget Bolt Ratchet Chip Dynamo",
    "es": "Tuerca Chispa Resorte Tornillo Bobina Remache Chip Dinamo",
    "fr": "Boulon Gadget Rouage Bidule Ressort Rivet Puce Dynamo",
    "pt": "Parafuso Faísca Mola Rebite Bobina Catraca Chip Dínamo",
}
_PLAYER = {"en": "Player", "es": "Invitado", "fr": "Invité", "pt": "Convidado"}


def room_words(language: str) -> list[str]:
    return _ROOM_WORDS.get(language, _ROOM_WORDS[DEFAULT_LANGUAGE]).split()


def bot_names(language: str) -> list[str]:
    return _BOT_NAMES.get(language, _BOT_NAMES[DEFAULT_LANGUAGE]).split()


def neutral_name(language: str, number: int) -> str:
    return f"{_PLAYER.get(language, _PLAYER[DEFAULT_LANGUAGE])} {number}"
