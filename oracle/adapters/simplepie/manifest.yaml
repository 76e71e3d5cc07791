toolchain: php
package: simplepie/simplepie
command: [adapter.php]
checkout:
  required: true
  # Composer's folder, or the project that has it; WordPress since 6.7, and before; FreshRSS.
  within:
    - vendor/simplepie/simplepie
    - simplepie/simplepie
    - wp-includes/SimplePie
    - wp-includes
    - lib/simplepie/simplepie
  marks: [autoloader.php, class-simplepie.php]
  only: [autoloader.php, idn, library, src, class-simplepie.php, SimplePie]
snippet:
  file: snippet.php
  # For a checkout, or without Composer, it takes the copy that was judged.
  install: >-
    {{if not .Checkout}}composer require simplepie/simplepie{{with .Version}}:{{.}}{{end}} || {{end}}(mkdir -p vendor &&
    ln -sf {{or .Built `"$(feedproof parsers dir simplepie)"`}}/load.php vendor/autoload.php)
  run: php -d auto_prepend_file=vendor/autoload.php snippet.php
  code: |
    <?php
    $feed = new SimplePie();
    $response = (new ReflectionClass('SimplePie_File'))->newInstanceWithoutConstructor();
    $response->url = $response->permanent_url = {{or .BaseURL "''"}};
    $response->headers = ['content-type' => {{or .ContentType "'application/xml'"}}];
    $response->method = SIMPLEPIE_FILE_SOURCE_REMOTE;
    $response->status_code = 200;
    $response->body = file_get_contents($argv[1]);
    $feed->set_file($response);
    $feed->enable_cache(false);
    $feed->set_autodiscovery_level(SIMPLEPIE_LOCATOR_NONE);
    {{- if not .BaseURL}}
    $feed->force_feed(true);
    {{- end}}
    $feed->strip_htmltags([]);
    $feed->strip_attributes([]);
    $feed->add_attributes([]);
    $feed->init() or throw new Exception($feed->error());
    // SimplePie works a value out only when it is asked for it.
    $get = fn ($node, ...$names) => array_map(fn ($name) => $node->{"get_$name"}(), array_combine($names, $names));
    var_export({{.Value}});
  whole: |-
    [
        $get($feed, 'title', 'link', 'description', 'authors', 'categories', 'image_url', 'image_width', 'image_height'),
        array_map(
            fn ($item) => $get($item, 'title', 'link', 'gmdate', 'content', 'authors', 'categories', 'enclosures'),
            $feed->get_items(),
        ),
    ]
  fields:
    format: $feed->get_type()
    title: $feed->get_title()
    site_url: $feed->get_link()
    feed_url: $feed->get_link(0, 'self')
    description: $feed->get_description()
    copyright: $feed->get_copyright()
    language: $feed->get_language()
    authors: $feed->get_authors()
    contributors: $feed->get_contributors()
    categories: $feed->get_categories()
    image: '[$feed->get_image_url(), $feed->get_image_width(), $feed->get_image_height()]'
    image_caption: '[$feed->get_image_title(), $feed->get_image_link()]'
    hubs: $feed->get_links('hub')
    paging: array_map($feed->get_links(...), ['first', 'last', 'previous', 'next', 'current', 'prev-archive'])
    geo: '[$feed->get_latitude(), $feed->get_longitude()]'
    items.guid: $feed->get_item(#)->get_id()
    items.date: $feed->get_item(#)->get_date('c')
    items.modified: $feed->get_item(#)->get_updated_date('c')
    items.url: $feed->get_item(#)->get_link()
    items.title: $feed->get_item(#)->get_title()
    items.content: $feed->get_item(#)->get_content()
    items.description: $feed->get_item(#)->get_description(true)
    items.copyright: $feed->get_item(#)->get_copyright()
    items.authors: $feed->get_item(#)->get_authors()
    items.contributors: $feed->get_item(#)->get_contributors()
    items.categories: $feed->get_item(#)->get_categories()
    items.enclosures: $feed->get_item(#)->get_enclosures()
    items.enclosures.url: array_map(fn ($file) => $file->get_link(), $feed->get_item(#)->get_enclosures())
    items.audio_url: array_map(fn ($file) => $file->get_link(), $feed->get_item(#)->get_enclosures())
    items.image_url: $feed->get_item(#)->get_enclosures()
    items.geo: '[$feed->get_item(#)->get_latitude(), $feed->get_item(#)->get_longitude()]'
    items.source: '[$feed->get_item(#)->get_source()?->get_title(), $feed->get_item(#)->get_source()?->get_authors()]'
