// The baseline: a menu on Phaser, and after a click as many moving sprites and labels as the query
// asks for. It draws the game's own art, and has no rules, sound or saves.
const query = new URLSearchParams(location.search);
const figures = query.get('figures')?.split(',') ?? [];
const [sprites, labels] = ['sprites', 'labels'].map((name) => Number(query.get(name)));
const status = (window.baseline = { screen: 'loading', frames: 0 });

class Menu extends Phaser.Scene {
  preload() {
    const { width, height } = this.scale;
    this.load.svg('title', 'art/scenes/title.svg', { width, height });
    this.load.svg('logo', 'art/scenes/logo.svg');
  }

  create() {
    const { width, height } = this.scale;
    this.add.image(width / 2, height / 2, 'title');
    this.add.image(width / 2, height / 5, 'logo');
    this.add
      .text(width / 2, height / 2, 'Start', { fontSize: 48, backgroundColor: '#f2843a' })
      .setOrigin(0.5)
      .setInteractive()
      .on('pointerdown', () => this.scene.start('wave'));
    this.game.events.once('postrender', () => (status.screen = 'menu'));
  }
}

class Wave extends Phaser.Scene {
  preload() {
    for (const figure of figures) this.load.svg(figure, `art/${figure}.svg`);
  }

  create() {
    const { width, height } = this.scale;
    this.add.image(width / 2, height / 2, 'title');
    const many = (length, make) => Array.from({ length }, (_, index) => make(index));
    this.things = [
      ...many(sprites, (index) => this.add.sprite(0, 0, figures[index % figures.length])),
      ...many(labels, (index) => this.add.text(0, 0, `${index} / 99`, { fontSize: 18 })),
    ];
    status.screen = 'wave';
  }

  update(time) {
    const { width, height } = this.scale;
    this.things.forEach((thing, index) => {
      const sway = Math.sin(time / 300 + index);
      thing.setPosition(((index * 97) % width) + 8 * sway, (index * 61) % height);
      thing.setRotation(sway / 8);
    });
  }
}

const game = new Phaser.Game({
  type: Phaser.AUTO,
  banner: false,
  width: innerWidth,
  height: innerHeight,
  scene: [new Menu('menu'), new Wave('wave')],
});
game.events.on('postrender', () => status.frames++);
