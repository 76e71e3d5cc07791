<?php

// Maps what SimplePie gives. Every string of its is HTML, ready to be printed into a page. Titles are sent so, under
// the policy html-titles. Addresses, ids and names hold no markup, and plain() takes that one escaping off.

declare(strict_types=1);

// A date as a Unix time. A bare "U" would bypass the code that the default format and all others go through.
const SECONDS = ' U';

/** @return array<string, mixed> */
function mapFeed(SimplePie $feed): array
{
    $isAtom = (bool) ($feed->get_type() & SIMPLEPIE_TYPE_ATOM_ALL);
    return mapShared($feed, $isAtom) + [
        'format' => formatOf($feed),
        'site_url' => plain($feed->get_link()),
        'feed_url' => plain($feed->get_link(0, 'self')),
        'description' => $feed->get_description(),
        'language' => plain($feed->get_language()),
        'image' => [
            'url' => plain($feed->get_image_url()),
            'width' => $feed->get_image_width(),
            'height' => $feed->get_image_height(),
        ],
        'image_caption' => ['title' => plain($feed->get_image_title()), 'url' => plain($feed->get_image_link())],
        'hubs' => mapEach($feed->get_links('hub'), fn (string $url): array => ['url' => plain($url)]),
        'paging' => [
            'first' => plain($feed->get_link(0, 'first')),
            'last' => plain($feed->get_link(0, 'last')),
            'previous' => plain($feed->get_link(0, 'previous') ?? $feed->get_link(0, 'prev')),
            'next' => plain($feed->get_link(0, 'next')),
            'current' => plain($feed->get_link(0, 'current')),
            'previous_archive' => plain($feed->get_link(0, 'prev-archive')),
            'next_archive' => plain($feed->get_link(0, 'next-archive')),
        ],
        'geo' => mapGeo($feed),
        'items' => mapEach($feed->get_items(), fn (SimplePie_Item $item): array => mapItem($item, $isAtom)),
    ];
}

/** SimplePie does not tell the two RSS 0.91s apart, so the declaration omits their format. */
function formatOf(SimplePie $feed): ?string
{
    return match ($feed->get_type()) {
        SIMPLEPIE_TYPE_RSS_090 => 'rss-0.90',
        SIMPLEPIE_TYPE_RSS_092 => 'rss-0.92',
        SIMPLEPIE_TYPE_RSS_093 => 'rss-0.93',
        SIMPLEPIE_TYPE_RSS_094 => 'rss-0.94',
        SIMPLEPIE_TYPE_RSS_10 => 'rss-1.0',
        SIMPLEPIE_TYPE_RSS_20 => 'rss-2.0',
        SIMPLEPIE_TYPE_ATOM_03 => 'atom-0.3',
        SIMPLEPIE_TYPE_ATOM_10 => 'atom-1.0',
        default => null,
    };
}

/** @return array<string, mixed> */
function mapItem(SimplePie_Item $item, bool $isAtom): array
{
    // An item with details but no file has an enclosure with no address, which holds them.
    $all = $item->get_enclosures() ?? [];
    $files = array_filter($all, fn (SimplePie_Enclosure $file): bool => (bool) $file->get_link());
    $thumbnails = array_filter(mapEach($all, fn (SimplePie_Enclosure $file): ?string => $file->get_thumbnail()));
    $source = $item->get_source();
    return mapShared($item, $isAtom) + [
        'guid' => plain($item->get_id()),
        'date' => mapDate($item->get_date(SECONDS)),
        'url' => plain($item->get_link()),
        'content' => $item->get_content(),
        'image_url' => plain(reset($thumbnails) ?: firstOfKind($files, 'image')),
        'audio_url' => plain(firstOfKind($files, 'audio')),
        'description' => $item->get_description(true),
        'modified' => mapDate($item->get_updated_date(SECONDS)),
        'enclosures' => mapEach($files, mapEnclosure(...)),
        'source' => $source ? mapSource($source) : null,
        'geo' => mapGeo($item),
    ];
}

/** @return array<string, mixed> */
function mapSource(SimplePie_Source $source): array
{
    return mapShared($source, true) + [
        'description' => $source->get_description(),
        'image' => ['url' => plain($source->get_image_url())],
    ];
}

/** @return array<string, mixed> */
function mapShared(SimplePie|SimplePie_Item|SimplePie_Source $node, bool $isAtom): array
{
    $mapPerson = fn (SimplePie_Author $person): array => mapPerson($person, $isAtom);
    $mapCategory = fn (SimplePie_Category $category): array => mapCategory($category, $isAtom);
    return [
        'title' => $node->get_title(),
        'copyright' => $node->get_copyright(),
        'authors' => mapEach($node->get_authors(), $mapPerson),
        'contributors' => mapEach($node->get_contributors(), $mapPerson),
        'categories' => mapEach($node->get_categories(), $mapCategory),
    ];
}

/** @return array<string, ?string> */
function mapPerson(SimplePie_Author $person, bool $isAtom): array
{
    // RSS's author comes whole as the address. The policy unsplit-addresses has it as the name.
    if (!$isAtom && $person->get_name() === null) {
        return ['name' => plain($person->get_email())];
    }
    return [
        'name' => plain($person->get_name()),
        'url' => plain($person->get_link()),
        'email' => plain($person->get_email()),
    ];
}

/** @return array<string, ?string> */
function mapCategory(SimplePie_Category $category, bool $isAtom): array
{
    if (!$isAtom || $category->get_type() === 'subject') {
        return ['name' => plain($category->get_label()), 'url' => plain($category->get_scheme())];
    }
    return [
        'id' => plain($category->get_term()),
        'name' => plain($category->get_label(true)),
        'url' => plain($category->get_scheme()),
    ];
}

/** @return array<string, mixed> */
function mapEnclosure(SimplePie_Enclosure $file): array
{
    return [
        'url' => plain($file->get_link()),
        'media_type' => plain($file->get_type()),
        'size' => number($file->get_length()),
        'duration' => number($file->get_duration()),
    ];
}

/** @return array<string, mixed> */
function mapGeo(SimplePie|SimplePie_Item $node): array
{
    return ['point' => ['latitude' => $node->get_latitude(), 'longitude' => $node->get_longitude()]];
}

/** @param array<SimplePie_Enclosure> $files */
function firstOfKind(array $files, string $kind): ?string
{
    foreach ($files as $file) {
        if ($file->get_medium() === $kind || str_starts_with(strtolower($file->get_type() ?? ''), "$kind/")) {
            return $file->get_link();
        }
    }
    return null;
}

/** A year that RFC 3339 cannot write becomes the nearest that it can, and so stays wrong. */
function mapDate(mixed $seconds): ?string
{
    [$earliest, $latest] = [strtotime('0001-01-01Z'), strtotime('9999-12-31Z')];
    return is_numeric($seconds) ? gmdate(DATE_RFC3339, min(max((int) $seconds, $earliest), $latest)) : null;
}

function number(mixed $value): ?float
{
    return is_numeric($value) ? (float) $value : null;
}

function plain(?string $html): ?string
{
    return $html === null ? null : htmlspecialchars_decode($html, ENT_COMPAT);
}

/**
 * SimplePie gives null for an empty list, and leaves gaps among the keys of a full one.
 *
 * @param ?array<mixed> $values
 * @return list<mixed>
 */
function mapEach(?array $values, callable $map): array
{
    return array_map($map, array_values($values ?? []));
}
