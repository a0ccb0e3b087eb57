"""The icons in use, by their names in Lucide. The build puts these, and no others, into the pages."""

from functools import cache

from markupsafe import Markup

OF_THE_REFERENCE = ("chevron-left", "book-open", "printer")
OF_A_SEAT = ("armchair", "eye")
OF_THE_APP = (
    *("undo-2", "redo-2", "map", "users", "scroll-text", "book-open", "menu", "arrow-up-down", "rotate-cw"),
    *("zoom-in", "zoom-out", "arrow-up", "arrow-right", "external-link", "square", "square-check", "chevron-down"),
    *("minus", "plus", "crown", "ban", "moon", "wind", "triangle-alert", "trash-2", "trophy"),
    *("shield", "zap", "footprints", "heart", "bandage", "pause", "smartphone"),
)
# Each with what it is called, and parts of the names that it suits. The first that suits is taken.
OF_WEATHERS = {
    "cloud-hail": ("hail", "hail", "sleet"),
    "snowflake": ("snowflake", "snow", "blizzard"),
    "haze": ("haze", "haze", "sand", "dust", "smog"),
    "cloud-lightning": ("lightning", "storm", "thunder", "lightning"),
    "rainbow": ("rainbow", "rainbow"),
    "cloud-drizzle": ("drizzle", "drizzle", "shower"),
    "cloud-rain": ("rain", "rain", "monsoon", "downpour"),
    "cloud-fog": ("fog", "fog", "mist"),
    "thermometer-sun": ("heat", "heat", "hot", "drought"),
    "thermometer-snowflake": ("frost", "frost", "cold", "freez", "ice", "icy"),
    "wind": ("wind", "wind", "gale", "breez", "hurricane"),
    "cloud-sun": ("sun and cloud", "partly", "fair"),
    "cloudy": ("clouds", "cloud", "overcast"),
    "sun": ("sun", "sun", "clear"),
    "moon": ("moon", "moon", "night", "dark"),
    "eclipse": ("eclipse", "eclipse"),
    "flame": ("flame", "fire", "ash"),
    "droplets": ("drops", "humid", "flood", "acid"),
    "sparkles": ("sparkles", "aurora", "magic", "star"),
    "skull": ("skull", "toxic", "poison"),
    "leaf": ("leaf", "pollen"),
    "cloud": ("cloud",),
}
_PLAIN_WEATHER = "cloud"
_SKIES = {
    "sun": ("sun", "cloud-sun", "rainbow"),
    "heat": ("thermometer-sun", "flame"),
    "rain": ("cloud-rain", "cloud-drizzle", "droplets"),
    "storm": ("cloud-lightning",),
    "snow": ("snowflake", "cloud-hail", "thermometer-snowflake"),
    "fog": ("cloud-fog", "haze", "wind"),
    "stars": ("moon", "eclipse", "sparkles"),
}
_KNOWN = {*OF_THE_REFERENCE, *OF_A_SEAT, *OF_THE_APP, *OF_WEATHERS}


@cache
def icon(name: str) -> Markup:
    if name not in _KNOWN:
        raise LookupError(f"The icon “{name}” isn't listed, so the page wouldn't have it.")
    return Markup(f'<svg class="i" aria-hidden="true"><use href="#i-{name}"/></svg>')


def weather_icon(weather: str, chosen: str | None) -> str:
    """A book from a later release may name an icon that this one lacks."""
    if chosen in OF_WEATHERS:
        return chosen
    suited = (name for name, (_, *parts) in OF_WEATHERS.items() if any(part in weather for part in parts))
    return next(suited, _PLAIN_WEATHER)


def sky_behind(icon: str) -> str:
    return next((sky for sky, icons in _SKIES.items() if icon in icons), "clouds")
