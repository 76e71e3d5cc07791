# What podcast directories publish that they require, as far as the feed alone can show it.
- id: apple
  name: Apple Podcasts
  cite: {document: "Apple, A Podcaster's Guide to RSS",
    url: "https://help.apple.com/itc/podcasts_connect/#/itcb54353390"}
  show: [title, description, language, "itunes:image", "itunes:category", "itunes:explicit"]
  episode: [title, enclosure]
  longest_description: 4000
  artwork: [jpg, jpeg, png]
  media: {mp3: audio/mpeg, m4a: audio/x-m4a, mov: video/quicktime, mp4: video/mp4, m4v: video/x-m4v,
    pdf: application/pdf}
  # Apple's own page of categories could not be opened. These are as several other projects list them.
  categories:
    Arts: [Books, Design, Fashion & Beauty, Food, Performing Arts, Visual Arts]
    Business: [Careers, Entrepreneurship, Investing, Management, Marketing, Non-Profit]
    Comedy: [Comedy Interviews, Improv, Stand-Up]
    Education: [Courses, How To, Language Learning, Self-Improvement]
    Fiction: [Comedy Fiction, Drama, Science Fiction]
    Government: []
    Health & Fitness: [Alternative Health, Fitness, Medicine, Mental Health, Nutrition, Sexuality]
    History: []
    Kids & Family: [Education for Kids, Parenting, Pets & Animals, Stories for Kids]
    Leisure: [Animation & Manga, Automotive, Aviation, Crafts, Games, Hobbies, Home & Garden, Video Games]
    Music: [Music Commentary, Music History, Music Interviews]
    News: [Business News, Daily News, Entertainment News, News Commentary, Politics, Sports News, Tech News]
    Religion & Spirituality: [Buddhism, Christianity, Hinduism, Islam, Judaism, Religion, Spirituality]
    Science: [Astronomy, Chemistry, Earth Sciences, Life Sciences, Mathematics, Natural Sciences, Nature, Physics,
      Social Sciences]
    Society & Culture: [Documentary, Personal Journals, Philosophy, Places & Travel, Relationships]
    Sports: [American Football, Baseball, Basketball, Cricket, Fantasy Sports, Football, Golf, Hockey, Rugby, Running,
      Soccer, Swimming, Tennis, Volleyball, Wilderness, Wrestling]
    Technology: []
    True Crime: []
    TV & Film: [After Shows, Film History, Film Interviews, Film Reviews, TV Reviews]

# Only the page on the e-mail address could be opened. The rest is as podcast hosts' guides give it.
- id: spotify
  name: Spotify
  cite: {document: "Spotify for Creators, help pages",
    url: "https://support.spotify.com/creators/article/adding-your-email-address-to-your-rss-feed"}
  show: [title, "itunes:image"]
  email: true
